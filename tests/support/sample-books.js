import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import Sqlite from 'better-sqlite3'
import { count, eq } from 'drizzle-orm'
import sharp from 'sharp'
import { starLots } from '#modules/loyalty/stars/tables'
import { orders } from '#modules/sales/orders/tables'
import { readSettings } from '#modules/settings'
import { cards } from '#modules/stored-value/cards/tables'
import { gifts } from '#modules/stored-value/gifts/tables'
import { total } from '#platform/database/index'
import { uploads } from '#platform/tables'
import { savePicture } from '#platform/uploads'
import { joinWithCards, refund } from './cardholder.js'

export const FIXTURES = 'tests/fixtures/releases'
export const FIXTURE_KEY = 'the key of every release fixture'

/** A little of everything that must survive: orders, a refund, cards, Stars, a gift, a picture and a sealed setting. */
export async function addSampleBooks(shop) {
  const [member, first, second] = await joinWithCards(shop, 5000, 1000)
  await member.transfer(first, second, 700)
  await member.order(12, first)
  const { orderId } = await member.order(5, { [second]: 200, [member.methodId]: 300 })
  await refund(await shop.signInStaff(), orderId, { amount: 100 })
  await shop.visitor().order()
  await member.visitor.json('POST', '/apiproxy/v1/gift/gift-purchase', {
    requestId: randomUUID(),
    paymentInstrumentId: member.methodId,
    senderName: 'Ada',
    senderEmail: member.email,
    egifts: [
      {
        productNumber: '10000001',
        amount: 2500,
        recipientName: 'Zoë',
        recipientEmail: 'zoe@example.com',
        message: '"Café" \\ ☕ 👩‍👧',
      },
    ],
  })
  const square = { width: 8, height: 8 }
  const picture = sharp({ create: { ...square, channels: 3, background: 'brown' } })
  await savePicture(shop.deps, await picture.png().toBuffer(), square)
  await shop.set({ smtpPassword: 'sealed' })
  await shop.runJobs()

  const figures = await figuresOf(shop.deps)
  assert(Object.values(figures).every(Boolean), `The sample books lack something: ${JSON.stringify(figures)}`)
  return figures
}

export async function figuresOf(deps) {
  const figure = async (value, table, where) =>
    (await deps.db.read.select({ value }).from(table).where(where).get()).value
  const inTheApp = eq(orders.channel, 'app')
  return {
    orders: await figure(count(), orders, inTheApp),
    orderCents: await figure(total(orders.totalCents), orders, inTheApp),
    cardCents: await figure(total(cards.balanceCents), cards),
    milliStars: await figure(total(starLots.leftMilli), starLots),
    giftCents: await figure(total(gifts.amountCents), gifts),
    pictures: await figure(count(), uploads),
    smtpPassword: (await readSettings(deps)).smtpPassword,
  }
}

/** Every row of a SQLite file, by table. */
export function rowsIn(file) {
  const database = new Sqlite(file, { readonly: true })
  const tables = database
    .prepare("select name from pragma_table_list where type = 'table' and name not glob 'sqlite_*'")
    .pluck()
    .all()
  const rowsOf = (table) => database.prepare(`select * from "${table}"`).raw().all().map(JSON.stringify).sort()
  const rows = Object.fromEntries(tables.map((table) => [table, rowsOf(table)]))
  database.close()
  return rows
}
