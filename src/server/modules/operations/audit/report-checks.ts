import { type SQL, sql } from 'drizzle-orm'
import type { SQLiteTable } from 'drizzle-orm/sqlite-core'
import { CHANNELS } from '#model/order'
import { ledgerPosted } from '#modules/payments'
import { entries, postings } from '#modules/payments/ledger/tables'
import { tallyEvents, tillPostingUpgraded } from '#modules/reports'
import {
  cardLiability,
  cardsByStore,
  processorByProvider,
  salesByHour,
  salesByProduct,
  salesByStore,
  taxByRate,
  tillByStore,
} from '#modules/reports/tables'
import { orders } from '#modules/sales/orders/tables'
import { selectUnread } from '#platform/events/readers'
import type { Check } from './check.js'

/** Some accounts of the ledger, and each table of sums whose `credited` must come to what was credited to them. */
function agree(what: string, unread: SQL, accounts: SQL, ...tables: [table: SQLiteTable, credited: SQL][]): Check {
  const amounts = sql`${entries} join ${postings} on id = posting_id`
  // The ledger, less what the reports have yet to read.
  const booked = sql`select currency, sum(amount_cents) as cents from ${amounts} where ${accounts} group by currency
    union all select currency, -amount_cents from ${amounts} where id in (${unread}) and (${accounts})`
  const gaps = tables.map(([table, credited], index) => {
    const place = sql.raw(String(index))
    return sql`select ${place} as place, currency, cents from booked
      union all select ${place}, currency, ${credited} from ${table} where store_number = ''`
  })
  return {
    problem: `in the reports differs from the ledger's ${what}`,
    find: (read) =>
      read
        .selectDistinct({ id: sql<string>`currency` })
        .from(sql`(with booked as (${booked}) ${sql.join(gaps, sql` union all `)}) as gaps`)
        .groupBy(sql`place, currency`)
        .having(sql`sum(cents) <> 0`),
  }
}

const netSales = sql`subtotal - discounts - refunded_sales`
const netTax = sql`tax - refunded_tax`
const netTips = sql`tips - refunded_tips`

const unread = selectUnread(tallyEvents, ledgerPosted)
const unreadSales = selectUnread(tallyEvents, ledgerPosted, tillPostingUpgraded)

export const reportChecks: Check[] = [
  ...CHANNELS.map((channel) => {
    const inChannel = (credited: SQL): SQL => sql`case when channel = ${channel} then ${credited} else 0 end`
    return agree(
      `${channel} sales`,
      unreadSales,
      sql`account = 'sales' and exists (select 1 from ${orders} where orders.id = subject_id and channel = ${channel})`,
      [salesByHour, inChannel(netSales)],
      [salesByStore, inChannel(netSales)],
      [salesByProduct, inChannel(sql`sales - refunded_sales`)],
    )
  }),
  agree('sales', unreadSales, sql`account = 'sales'`, [salesByStore, netSales]),
  agree(
    'tax',
    unreadSales,
    sql`account like 'tax:%'`,
    [salesByHour, netTax],
    [salesByStore, netTax],
    [taxByRate, netTax],
  ),
  agree('tips', unreadSales, sql`account = 'tips'`, [salesByHour, netTips], [salesByStore, netTips]),
  agree('cash at the tills', unreadSales, sql`account = 'cash' and kind like 'till%'`, [
    tillByStore,
    sql`cash_out - cash_in`,
  ]),
  agree(
    'card money',
    unread,
    sql`account like 'card:%' or account = 'held'`,
    [cardLiability, sql`loaded - redeemed + imported + adjusted`],
    [cardsByStore, sql`loaded - redeemed`],
  ),
  agree('processor accounts', unread, sql`account like 'processor:%'`, [processorByProvider, sql`-booked`]),
]
