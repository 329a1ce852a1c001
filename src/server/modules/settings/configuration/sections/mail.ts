import { z } from 'zod'
import { emailOrNone, line, secret, wholeNumber } from '../fields.js'

export const mail = {
  mailFrom: emailOrNone,
  postalAddress: line(200),
  smtpHost: line(253),
  smtpPort: wholeNumber(1, 65_535),
  smtpSecurity: z.enum(['starttls', 'tls', 'none']),
  smtpUser: line(254),
  smtpPassword: secret,
}
