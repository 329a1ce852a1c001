import { PASSWORD_LENGTH } from '#model/member'
import type { Brand } from '#views/messages/brand'
import { counted } from '#views/messages/grammar.en'

export const accountProblems = ({ product }: Brand) => {
  const passwordFaults = {
    short: `Use at least ${PASSWORD_LENGTH.min} characters.`,
    long: `Use at most ${PASSWORD_LENGTH.max} characters.`,
    common: 'That password is too common. A few unrelated words work well.',
    personal: `Choose a password that isn't built from your email or "${product}".`,
  }
  return {
    PASSWORD_MISSING: 'Add password',
    PASSWORD_UNFIT: ({ reason }: { reason: keyof typeof passwordFaults }) => passwordFaults[reason],
    PASSWORD_REUSED: "You've used that password recently. Choose one that differs from your last 4.",
    USERNAME_REQUIRED: 'Enter an email/username.',
    PASSWORD_REQUIRED: 'Enter a password.',
    EMAIL_REQUIRED: 'Please enter your email address.',
    INVALID_EMAIL: 'Please enter a valid email address.',
    EMAIL_UNAVAILABLE: 'Email address is not available.',
    REAUTHENTICATION_REQUIRED: "Confirm that it's you first.",
    TOO_MANY_ATTEMPTS: ({ waitMinutes }: { waitMinutes: number }) => {
      const wait = waitMinutes > 90 ? counted(Math.ceil(waitMinutes / 60), 'hour') : counted(waitMinutes, 'minute')
      return `That's too many tries. Please try again in ${wait}.`
    },
    WRONG_PASSWORD: "That isn't your current password.",
    INVALID_CODE: 'The code you entered is not valid. Please try again.',
    INVALID_PHONE: 'Please enter a 10-digit phone number.',
    PHONE_NOT_SUPPORTED: 'We can only text US and Canadian mobile numbers.',
    TEXTS_UNAVAILABLE: "We can't send text messages right now. Please try again later, or use another way.",
    LINK_EXPIRED: 'That link has expired or was already used.',
    SIGN_IN_FAILED: 'Sorry, we were unable to log you in. Please try again.',
    PASSKEY_REFUSED: "That passkey didn't work. Please try again.",
    TOO_MANY_PASSKEYS: 'You have as many passkeys as we can keep. Remove one first.',

    PARTNER_NUMBER_REFUSED: "That partner number isn't on our list, or is in use. Check it with your manager.",
    AUTHORIZATION_INCOMPLETE: 'Authorization details are missing or incomplete.',
    DELETION_UNCONFIRMED: 'Tick the box to confirm.',
    DELETION_GIFTS_CHANGED: 'You have a gift that nobody has claimed. Copy its link before you go on.',
    DELETION_BALANCE_CHANGED: 'Your balance has changed. Look at it again before you go on.',
    DELETION_MUST_WAIT: 'An order or a payment of yours is still under way. Try again once it is finished.',
  }
}
