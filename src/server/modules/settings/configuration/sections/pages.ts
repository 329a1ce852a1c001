import { longText } from '../fields.js'

export const pages = {
  termsText: longText,
  privacyText: longText,
  helpText: longText,
}
