import { type Card, LOAD_CENTS } from '#model/card'
import type { PaymentChoice, PaymentProposal, Shortfall } from '#model/checkout'
import type { Quote } from '#model/order'
import type { PaymentMethod } from '#model/payment-method'
import type { Settings } from '#modules/settings'
import { acceptsTips } from './resolve-tenders.js'

interface Wallet {
  cards: Card[]
  methods: PaymentMethod[]
}

/** How a member would pay: what they have chosen so far, and the likeliest answer to everything else. */
export function proposePayment(
  settings: Settings,
  { store, pricing }: Quote,
  wallet: Wallet,
  choice: PaymentChoice,
): PaymentProposal {
  const cards = wallet.cards.filter((card) => !card.isFrozen && card.currency === pricing.currency)
  const methods = store.cardsOnly ? [] : wallet.methods

  const chosenMethod = methods.find((each) => each.paymentInstrumentId === choice.pay)
  const likeliestCard = cards.find((each) => each.balanceCents >= pricing.totalCents) ?? cards[0]
  const card = chosenMethod ? undefined : (cards.find((each) => each.cardId === choice.pay) ?? likeliestCard)
  const method = card ? undefined : (chosenMethod ?? methods[0])

  const takesTips = acceptsTips(settings, pricing.totalCents, card !== undefined)
  const tipCents = takesTips ? choice.tip : 0
  const proposal = {
    cards,
    methods,
    card,
    method,
    tipOptions: takesTips ? [0, ...settings.tipOptions] : [],
    tipCents,
    isTipRemoved: tipCents !== choice.tip,
  }
  const shortCents = card ? pricing.totalCents + tipCents - card.balanceCents : 0
  if (!card || shortCents <= 0) return proposal

  const covers = cards.filter((other) => other !== card && other.balanceCents >= shortCents)
  // The tip stays on the card, which must have something left over to pay with.
  const canSplit = card.balanceCents > tipCents
  const shortfall: Shortfall = {
    cents: shortCents,
    ...proposeReload(settings, card, shortCents, choice.reload),
    sources: wallet.methods,
    rest: canSplit ? { cards: covers, methods } : { cards: [], methods: [] },
    remedy: canSplit && covers.length + methods.length > 0 ? (choice.remedy ?? 'reload') : 'reload',
  }
  return { ...proposal, shortfall }
}

/** The usual amounts that cover the shortfall, else just the shortfall. The smallest from the default up is picked. */
function proposeReload(
  { svcLoadOptions, defaultSvcLoadOption, cardMaximumBalance }: Settings,
  card: Card,
  shortCents: number,
  chosenCents: number | undefined,
): Pick<Shortfall, 'reloadOptions' | 'reloadCents'> {
  const exactCents = Math.max(shortCents, LOAD_CENTS.min)
  const covering = svcLoadOptions
    .filter((cents) => cents >= shortCents && card.balanceCents + cents <= cardMaximumBalance)
    .toSorted((a, b) => a - b)
  const reloadOptions = covering.length > 0 ? covering : [exactCents]
  const reloadCents =
    reloadOptions.find((cents) => cents === chosenCents) ??
    reloadOptions.find((cents) => cents >= defaultSvcLoadOption) ??
    Math.max(...reloadOptions)
  return { reloadOptions, reloadCents }
}
