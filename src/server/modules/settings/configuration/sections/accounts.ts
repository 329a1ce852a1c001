import { z } from 'zod'
import { COUNTRIES } from '#model/markets'
import { line, link } from '../fields.js'

export const accounts = {
  showKeepMeSignedIn: z.boolean(),
  lastNameOptional: z.boolean(),
  storageConsentRequired: z.boolean(),
  emailOptInsChecked: z.boolean(),
  defaultCountry: z.enum(COUNTRIES),
  hotelPartnerName: line(60),
  hotelPartnerJoinUrl: link,
  airlinePartnerName: line(60),
  mfaChallengeCode: line(60).min(1, 'must not be empty'),
}
