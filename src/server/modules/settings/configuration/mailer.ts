import type { Deps } from '#platform/deps'
import type { Mailer } from '#platform/gateways/mail/mailer'
import { createSmtpMailer } from '#platform/gateways/mail/smtp'
import { createSandboxMailer } from '#platform/gateways/sandbox-inbox'
import { watchProvider } from './provider-faults.js'
import type { Settings } from './schema.js'

/** Throws until SMTP is set up, which leaves the job that asked waiting in the queue. */
export function mailerFor(deps: Deps, settings: Settings): Mailer {
  if (deps.sandbox) return createSandboxMailer(deps)
  if (!settings.smtpHost || !settings.mailFrom) throw new Error('Email is not set up: smtpHost and mailFrom are needed')
  return createSmtpMailer({
    host: settings.smtpHost,
    port: settings.smtpPort,
    security: settings.smtpSecurity,
    user: settings.smtpUser,
    password: settings.smtpPassword,
    from: { name: settings.brandName, address: settings.mailFrom },
    ownHost: new URL(deps.env.publicUrl).hostname,
    watch: watchProvider(deps, settings, 'smtp'),
  })
}
