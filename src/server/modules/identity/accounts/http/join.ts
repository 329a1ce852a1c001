import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { clientName, email, fieldErrors, firstName } from '#http/inputs'
import { asLocale } from '#model/locale'
import { COUNTRIES, type Country, MARKETS } from '#model/markets'
import type { Member } from '#model/member'
import { guessCountry } from '#modules/sales/cart/http/guess-country'
import { checkBalance, isCardNumber, isPin, issueCard } from '#modules/stored-value'
import { addOwnCard, failOnError } from '#modules/stored-value/cards/http/add-card'
import { typedCardFields } from '#modules/stored-value/cards/http/inputs'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { explain, type Problem } from '#views/messages/index'
import { createAccount } from '../create-account.js'
import { admit } from './admit.js'
import { lastNameUnder, typed } from './inputs.js'

/** The page's form and the call's body have the same fields. */
type JoinFields = Record<string, unknown>

interface Joined {
  member: Member
  /** The account stands even though its first card doesn't. */
  cardFailure?: { cardType: 'digital' | 'physical'; problem: Problem }
}

interface JoinFailure {
  code: string
  /** By field. */
  errors: Record<string, string>
  /** What is wrong apart from any one field. */
  message?: string
}

const isTicked = (value: unknown): boolean => value === true || value === 'on' || value === 'true'
const tick = z.unknown().optional().transform(isTicked)

/** The brand's own opt-in carries the brand's name: `receiveAcmeEmailCommunications`. */
const BRAND_OPT_IN = /^receive(?!(General|Personalized)Email).{1,60}EmailCommunications$/

/** Makes the account, signs it in, and gives it the card that was asked for. */
export async function join(deps: Deps, reply: FastifyReply, fields: JoinFields): Promise<Result<Joined, JoinFailure>> {
  const { request } = reply
  const { t } = request.site
  const application = applicationUnder(request, fields, await hasImportedCard(deps, request.ip, fields))
  const { country = await guessCountry(deps, request) } = fields
  const parsed = application.safeParse({ ...fields, country })
  if (!parsed.success) return fail({ code: 'INVALID_FIELD', errors: fieldErrors(parsed.error, t.join.errors) })

  const { emailAddress, termsAndConditions: _, registerCardNumber, registerCardPin, ...person } = parsed.data
  const emailOptIns = readOptIns(fields, person.country)
  const locale = asLocale(fields.locale) ?? request.site.locale
  const created = await createAccount(deps, { ...person, email: emailAddress, locale, emailOptIns }, request.ip)
  if (created.ok) {
    const member = created.value
    await admit(deps, reply, member, request.settings.showKeepMeSignedIn)
    await request.track({ name: 'account_created', subject: person.registrationSource })
    if (!registerCardNumber && fields.cardRewards !== 'digitalCard') return ok({ member })
    const card = { cardNumber: registerCardNumber, pin: registerCardPin }
    return ok({ member, cardFailure: await addFirstCard(deps, member, card, Boolean(fields.cashstarToken)) })
  }
  const { code } = created.error
  const message = explain(t, created.error)
  if (code === 'TOO_MANY_ATTEMPTS') return fail({ code, errors: {}, message })
  return fail({ code, errors: { [code === 'EMAIL_UNAVAILABLE' ? 'emailAddress' : 'password']: message } })
}

/** A card is digital when we issue it, or when it is an eGift whose link brought its holder here. */
async function addFirstCard(
  deps: Deps,
  member: Member,
  typed: { cardNumber: string; pin: string },
  isGift: boolean,
): Promise<Joined['cardFailure']> {
  const added = await (typed.cardNumber
    ? addOwnCard(deps, member, typed)
    : failOnError(deps, issueCard(deps, member), { code: 'DIGITAL_CARD_PROVISION_ERROR' }))
  return added.ok ? undefined : { cardType: typed.cardNumber && !isGift ? 'physical' : 'digital', problem: added.error }
}

/** A card from another system may have a number or code that would otherwise be taken for a slip. */
async function hasImportedCard(deps: Deps, ip: string, fields: JoinFields): Promise<boolean> {
  const card = typedCardFields.safeParse({ cardNumber: fields.registerCardNumber, pin: fields.registerCardPin }).data
  if (!card || (isCardNumber(card.cardNumber) && isPin(card.pin))) return false
  return (await checkBalance(deps, ip, card)).ok
}

function applicationUnder(request: FastifyRequest, fields: JoinFields, isImported: boolean) {
  const isRegistering = fields.cardRewards === 'registerCard' || fields.registerCardNumber || fields.registerCardPin
  const cardField = (isValid: (text: string) => boolean) =>
    z
      .string()
      .max(40)
      .nullish()
      .transform((text) => text ?? '')
      .refine((text) => !isRegistering || isImported || isValid(text))
  return z.object({
    firstName,
    lastName: lastNameUnder(request),
    emailAddress: email,
    password: typed,
    country: z.string().toUpperCase().pipe(z.enum(COUNTRIES)),
    registerCardNumber: cardField(isCardNumber),
    registerCardPin: cardField(isPin),
    registrationSource: clientName.catch(undefined),
    termsAndConditions: tick.refine(Boolean),
    storageConsent: tick.refine((given) => given || !request.settings.storageConsentRequired),
  })
}

function readOptIns(fields: JoinFields, country: Country) {
  // The form may have been drawn for another country than the one that was then chosen.
  const counts = MARKETS[country].allowsPreTickedOptIns || !fields.preTicked
  return {
    brand: counts && Object.entries(fields).some(([name, value]) => BRAND_OPT_IN.test(name) && isTicked(value)),
    general: counts && isTicked(fields.receiveGeneralEmailCommunications),
    personalized: isTicked(fields.receivePersonalizedEmailCommunications),
  }
}
