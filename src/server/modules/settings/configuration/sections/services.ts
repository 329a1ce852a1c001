import { z } from 'zod'
import { s3Fields } from '#platform/gateways/s3-config'
import { oneLine } from '#platform/one-line'
import { emailOrNone, secret, wholeNumber } from '../fields.js'

const mail = {
  mailFrom: emailOrNone,
  postalAddress: oneLine(200),
  smtpHost: oneLine(253),
  smtpPort: wholeNumber(1, 65_535),
  smtpSecurity: z.enum(['starttls', 'tls', 'none']),
  smtpUser: oneLine(254),
  smtpPassword: secret,
}

const matching = (pattern: RegExp, rule: string) => z.string().trim().regex(pattern, rule)

const sms = {
  twilioAccountSid: matching(/^(AC[0-9a-f]{32})?$/i, 'must be AC and 32 more characters'),
  twilioAuthToken: secret,
  twilioFrom: matching(/^(\+\d{5,15}|MG[0-9a-f]{32})?$/i, 'must be a number such as +12125550123, or begin with MG'),
  twilioApiUrl: oneLine(200).regex(
    /^(https:\/\/[\w.-]+|http:\/\/127\.0\.0\.1)(:\d+)?$/,
    'must be an https address with no path',
  ),
  smsDailyCeiling: wholeNumber(0, 1_000_000),
}

const integrations = {
  allowPrivateWebhooks: z.boolean(),
}

const operations = {
  nightlyHourUtc: wholeNumber(0, 23),
  backupsKept: wholeNumber(0, 365),
  s3Endpoint: s3Fields.endpoint,
  s3Region: s3Fields.region,
  s3Bucket: s3Fields.bucket,
  s3AccessKeyId: s3Fields.accessKeyId,
  s3SecretAccessKey: secret,
}

/** The outside services that an installation uses, and its nightly work. */
export const services = { mail, sms, integrations, operations }
