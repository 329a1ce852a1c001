import type { CardForm } from '#client/islands/payment/card-fields'
import type { OneTimeAddress } from '#model/billing-address'
import type { CardEntry } from '#model/payment-method'
import type { Site } from '#views/context'

export function buildCardForm(
  { t }: Site,
  entry: CardEntry,
  errors: CardForm['errors'],
  given?: OneTimeAddress,
): CardForm {
  const { cardLabels, cardErrors, testCardsLabel, testCards, accepted, needsScript, fieldsUnavailable } = t.checkout
  const notes = { accepted, needsScript, unavailable: fieldsUnavailable, failed: t.nav.offline }
  const address = given === 'lapsed' ? undefined : given
  return {
    entry,
    errors,
    address,
    words: { ...notes, labels: cardLabels, errors: cardErrors, testCardsLabel, testCards },
  }
}
