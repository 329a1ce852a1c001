import { inArray } from 'drizzle-orm'
import { MARKETS } from '#model/markets'
import type { Currency } from '#model/money'
import { readSettings } from '#modules/settings'
import { type CardRow, insertFundedCards, newCard, updateCard } from '#modules/stored-value'
import { cards } from '#modules/stored-value/cards/tables'
import { homeCountry } from '#modules/stores'
import { inBatches, type Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { ok, type Result } from '#platform/result'
import { batchWrites, type Importer } from '../kind.js'
import { type Invalid, invalid, refuse, tally, type Warn } from '../report.js'
import { TOTAL } from '../rows/cells.js'
import { dropRepeats } from '../rows/drop-repeats.js'
import { Amount } from '../rows/numbers.js'
import { mapValid, readValues } from '../rows/read-values.js'
import { QUALIFIERS, SYNONYMS } from '../synonyms.js'
import { type CardValues, cardFields } from './fields.js'

const CARDS_A_WRITE = 100
const MAX_LOST_ZEROS = 3
const SPREADSHEET_DIGITS = 15
const TOO_MANY_FOR_CHANCE = 6

type Row = CardValues & { currency: Currency }

interface Step {
  counts: 'created' | 'updated' | 'unchanged'
  /** Made only when it is written, since sealing a pin takes time and memory. */
  newCard?(): CardRow
  change?: [cardId: string, change: Partial<CardRow>]
}

export const cardsImporter: Importer = {
  fields: cardFields,
  synonyms: SYNONYMS.cards,
  qualifiers: QUALIFIERS.cards,
  identifiedBy: ['card_number'],
  essentials: ['card_number', 'balance'],

  async plan(deps, { rows }, report) {
    const settings = await readSettings(deps)
    const usualCurrency = MARKETS[await homeCountry(deps.db.read, settings)].currency
    const read = readValues(rows, cardFields, report)
    const distinct = dropRepeats(read, report, 'card', ({ values }) => values.card_number)
    const numbers = distinct.flatMap(({ values }) => values.card_number ?? [])
    const lostDigits = numbers
      .flatMap((number) => (/^\d+$/.test(number) ? number.slice(SPREADSHEET_DIGITS) : []))
      .join('')
    // A spreadsheet keeps 15 digits of a number, and writes 0 for the rest.
    if (lostDigits.length >= TOO_MANY_FOR_CHANCE && !/[1-9]/.test(lostDigits)) {
      return refuse(
        `Every long card_number ends in 0, as ${numbers.find((each) => each.length > SPREADSHEET_DIGITS)} does, so a spreadsheet has cut them short. Export the file again, as text.`,
      )
    }

    const stored = await storedCards(deps, numbers)
    const pinLength = distinct.reduce((max, { values }) => Math.max(max, values.pin?.length ?? 0), 0)
    const openingCents = new Map<Currency, number>()
    const steps = mapValid(distinct, report, ({ row: rowNumber, values }, warn): Result<Step, Invalid> => {
      const number = values.card_number
      if (!number) return invalid('It has no card_number.')
      if (TOTAL.test(number)) return invalid('It looks like a total. Delete the row.')
      if (values.pin) values.pin = restoreZeros(values.pin, pinLength, warn)
      const known = stored.get(number)
      const named = values.balance?.currency
      const currency = values.currency ?? named ?? known?.currency ?? usualCurrency
      if (named && named !== currency) return invalid(`balance: it is in ${named}, but the currency is ${currency}.`)
      const row = { ...values, currency }
      const step = known
        ? ok(amend(deps, known, row, warn))
        : create(deps, number, row, settings.cardMaximumBalance, warn)
      if (!step.ok) return step

      const cents = values.balance?.cents ?? 0
      if (!known) openingCents.set(currency, (openingCents.get(currency) ?? 0) + cents)
      const detail = known ? [values.status] : [`${new Amount(cents)} ${currency}`]
      tally(report, rowNumber, step.value.counts, () => [
        `•••• ${number.slice(-4)}`,
        [...detail, values.email].filter(Boolean).join(' · '),
      ])
      return step
    })

    const changing = steps.filter(({ counts }) => counts !== 'unchanged')
    return ok({
      writes: batchWrites(changing, CARDS_A_WRITE, (tx, batch) => write(deps, tx, batch)),
      totals: [...openingCents].map(([currency, cents]) => ({ of: 'balances', currency, cents })),
    })
  },
}

async function write(deps: Deps, tx: Tx, steps: Step[]): Promise<void> {
  const created = steps.flatMap((step) => step.newCard?.() ?? [])
  await insertFundedCards(deps, tx, created)
  for (const { change } of steps) if (change) await updateCard(tx, ...change)
}

/** One system's codes are all as long, so a shorter one has lost its leading zeros to a spreadsheet. */
function restoreZeros(pin: string, length: number, warn: Warn): string {
  if (pin.length === length || pin.length < length - MAX_LOST_ZEROS || /\D/.test(pin)) return pin
  warn(`pin: read with zeros in front, to make ${length} digits like the others.`)
  return pin.padStart(length, '0')
}

async function storedCards(deps: Deps, numbers: string[]): Promise<Map<string, CardRow>> {
  const stored = new Map<string, CardRow>()
  for (const batch of inBatches(numbers)) {
    for (const card of await deps.db.read.select().from(cards).where(inArray(cards.number, batch))) {
      stored.set(card.number, card)
    }
  }
  return stored
}

function create(deps: Deps, number: string, row: Row, mostCents: number, warn: Warn): Result<Step, Invalid> {
  const { pin = null, email = null } = row
  if (row.balance === undefined) return invalid('It has no balance.', ['balance'])
  if (row.balance === null) return invalid('It has no balance. For an empty card, write 0.')
  const balance = row.balance.cents
  if (balance < 0 || balance > mostCents) {
    return invalid(
      `balance: ${new Amount(balance)} is not from 0 to ${new Amount(mostCents)}, the most that a card holds.`,
    )
  }
  if (!pin && !email) warn('It has neither a pin nor an email, so nobody can add it to an account.')

  return ok({
    counts: 'created',
    newCard: () => ({
      ...newCard(deps, row.currency, { number, pin }),
      balanceCents: balance,
      claimEmail: email,
      status: row.status ?? 'active',
    }),
  })
}

/** A file never changes a known card's money, which may have been spent since, nor a card that has an owner. */
function amend(deps: Deps, card: CardRow, row: Row, warn: Warn): Step {
  if ((row.balance?.cents ?? card.balanceCents) !== card.balanceCents || row.currency !== card.currency) {
    warn(`The card is already here with ${new Amount(card.balanceCents)} ${card.currency}, which is kept.`)
  }
  const hasNewPin = row.pin && row.pin !== (card.sealedPin && deps.secrets.unseal(card.sealedPin))
  const change = {
    ...(row.pin && hasNewPin && { sealedPin: deps.secrets.seal(row.pin) }),
    ...(row.email && row.email !== card.claimEmail && { claimEmail: row.email }),
    ...(row.status && row.status !== card.status && { status: row.status }),
  }
  if (card.memberId || Object.keys(change).length === 0) return { counts: 'unchanged' }
  return { counts: 'updated', change: [card.id, change] }
}
