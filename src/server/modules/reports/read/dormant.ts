import { setImmediate } from 'node:timers/promises'
import { and, count, eq, gt, lt, type SQL, sql } from 'drizzle-orm'
import { Temporal } from 'temporal-polyfill'
import { sum } from '#model/money'
import type { ReportRow } from '#model/reports'
import { type Reader, total } from '#platform/database/index'
import { type Given, prepared } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { cardActivity } from '../tables.js'
import { type ReadReport, ranked } from './read-sums.js'

const CARDS_A_SLICE = 1000

const { cardId, region, lastDay, balanceCents } = cardActivity

type Text = Given<string> | string

/** As the index has it. */
const holdsMoney = (currency: Text): SQL | undefined => and(sql`balance_cents > 0`, eq(cardActivity.currency, currency))
const isDormant = (currency: Text, state: Text, usedBefore: Text): SQL | undefined =>
  and(holdsMoney(currency), eq(region, state), lt(lastDay, usedBefore))

const sliceAfter = prepared(
  (
    reader: Reader,
    currency: Given<string>,
    state: Given<string>,
    usedBefore: Given<string>,
    day: Given<string>,
    id: Given<string>,
  ) =>
    reader
      .select({ key: cardId, detail: lastDay, balance: balanceCents })
      .from(cardActivity)
      .where(and(isDormant(currency, state, usedBefore), sql`(${lastDay}, ${cardId}) > (${day}, ${id})`))
      .orderBy(lastDay, cardId)
      .limit(CARDS_A_SLICE),
)

function dayYearsAgo({ clock }: Deps, years: number): string {
  const today = Temporal.Instant.fromEpochMilliseconds(clock.now()).toZonedDateTimeISO('UTC').toPlainDate()
  return today.subtract({ years }).toString()
}

/** Each state that has cards with money. */
async function* streamRegions({ db }: Deps, currency: string): AsyncGenerator<string> {
  const first = (after?: SQL) =>
    db.read
      .select({ region })
      .from(cardActivity)
      .where(and(holdsMoney(currency), after))
      .orderBy(region)
      .limit(1)
      .get()

  for (let next = await first(); next; next = await first(gt(region, next.region))) {
    yield next.region
    await setImmediate()
  }
}

const sumBalances = (rows: ReportRow[], measure: 'cards' | 'balance'): number =>
  sum(rows.map(({ values }) => values[measure] ?? 0))

export const dormantByRegion: ReadReport = async (deps, { currency, years }) => {
  const rows: ReportRow[] = []
  const usedBefore = dayYearsAgo(deps, years)
  for await (const key of streamRegions(deps, currency)) {
    const [values] = await deps.db.read
      .select({ cards: count(), balance: total(balanceCents) })
      .from(cardActivity)
      .where(isDormant(currency, key, usedBefore))
    if (values?.cards) rows.push({ key, values })
  }
  return ranked(
    { rows, totals: { cards: sumBalances(rows, 'cards'), balance: sumBalances(rows, 'balance') } },
    'balance',
  )
}

/** A row's name is the card's state, and its detail the date of its last use. */
export const dormantCards: ReadReport = async (deps, { currency, years }) => {
  const rows: ReportRow[] = []
  const usedBefore = dayYearsAgo(deps, years)
  for await (const name of streamRegions(deps, currency)) {
    let after: { key: string; detail: string } | undefined = { key: '', detail: '' }
    while (after) {
      const slice: { key: string; detail: string; balance: number }[] = await sliceAfter(
        deps.db.read,
        currency,
        name,
        usedBefore,
        after.detail,
        after.key,
      )
      for (const { key, detail, balance } of slice) rows.push({ key, name, detail, values: { balance } })
      after = slice[CARDS_A_SLICE - 1]
      await setImmediate()
    }
  }
  return { rows, totals: { cards: rows.length, balance: sumBalances(rows, 'balance') } }
}
