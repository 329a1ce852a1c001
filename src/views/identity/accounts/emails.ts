import type { AccountEmail } from '#model/account'
import type { Site } from '#views/context'
import type { EmailContent } from '#views/layouts/email'

export function accountEmail({ t }: Site, email: AccountEmail): EmailContent {
  const words = t.accountEmails
  switch (email.kind) {
    case 'confirm-email':
      return withLink(words.confirm, `/account/confirm-email/${email.token}`)
    case 'reset-password':
      return withLink(words.reset, `/account/forgot-password-reset/${email.token}`)
    case 'invitation':
      return withLink(words.invitation, `/account/forgot-password-reset/${email.token}`)
    case 'email-code':
      return plain(words.code(email.code))
    case 'email-changed':
      return plain(words.emailChanged(email.newEmail))
    case 'app-connected': {
      const access = email.scopes.map((scope) => t.oauth.scopes[scope]).join(' · ')
      return withLink(words.appConnected(email.appName, access), '/account/settings/connected-apps')
    }
    case 'frozen':
    case 'unfrozen':
    case 'deleted':
      return plain(words[email.kind])
    case 'security':
      return withLink(words.security(words.changes[email.change]), '/account/forgot-password')
  }
}

type Words = Record<'subject' | 'heading' | 'text' | 'finePrint', string>

function plain({ subject, heading, text, finePrint }: Words, ...more: EmailContent['blocks']): EmailContent {
  return { subject, heading, blocks: [{ kind: 'text', text }, ...more, { kind: 'fine-print', text: finePrint }] }
}

function withLink(words: Words & { button: string }, path: string): EmailContent {
  return plain(words, { kind: 'button', label: words.button, path })
}
