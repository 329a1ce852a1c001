import { and, count, eq, lt, type SQL, sql } from 'drizzle-orm'
import { Temporal } from 'temporal-polyfill'
import { sum } from '#model/money'
import type { ReportQuery, ReportRow } from '#model/reports'
import { total } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { cardActivity } from '../tables.js'
import { type ReadReport, ranked } from './read-sums.js'

/** Few enough that a checkout which waits while they are unpacked doesn't notice. */
const CARDS_A_SLICE = 400

const { cardId, region, lastDay, balanceCents } = cardActivity

function isDormant({ clock }: Deps, { currency, years }: ReportQuery): SQL | undefined {
  const today = Temporal.Instant.fromEpochMilliseconds(clock.now()).toZonedDateTimeISO('UTC').toPlainDate()
  const usedBefore = today.subtract({ years }).toString()
  // The balance is tested as the index has it.
  return and(sql`balance_cents > 0`, eq(cardActivity.currency, currency), lt(lastDay, usedBefore))
}

const sumBalances = (rows: ReportRow[], measure: 'cards' | 'balance'): number =>
  sum(rows.map(({ values }) => values[measure] ?? 0))

export const dormantByRegion: ReadReport = async (deps, query) => {
  const rows = await deps.db.readAside
    .select({ key: region, values: { cards: count(), balance: total(balanceCents) } })
    .from(cardActivity)
    .where(isDormant(deps, query))
    .groupBy(region)
    .orderBy(region)
  return ranked(
    { rows, totals: { cards: sumBalances(rows, 'cards'), balance: sumBalances(rows, 'balance') } },
    'balance',
  )
}

/** A row's name is the card's state, and its detail the date of its last use. */
export const dormantCards: ReadReport = async (deps, query) => {
  const rows: ReportRow[] = []
  const isWanted = isDormant(deps, query)
  for (let after: ReportRow | undefined = { key: '', name: '', detail: '', values: {} }; after; ) {
    const isLater: SQL = sql`(${region}, ${lastDay}, ${cardId}) > (${after.name}, ${after.detail}, ${after.key})`
    const slice = await deps.db.readAside
      .select({ key: cardId, name: region, detail: lastDay, balance: balanceCents })
      .from(cardActivity)
      .where(and(isWanted, isLater))
      .orderBy(region, lastDay, cardId)
      .limit(CARDS_A_SLICE)
    for (const { key, name, detail, balance } of slice) rows.push({ key, name, detail, values: { balance } })
    after = slice.length === CARDS_A_SLICE ? rows.at(-1) : undefined
  }
  return { rows, totals: { cards: rows.length, balance: sumBalances(rows, 'balance') } }
}
