// A long history, made by copying a short real one: 400 orders are copied into a day, and the day into a year.
// Nothing here names a table of orders, so the copies follow the schema wherever it goes.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { auditBooks } from '#modules/operations'
import { tallyEvents } from '#modules/reports'
import { DAY, HOUR, MINUTE } from '#platform/clock'
import { sqliteFileIn } from '#platform/database/index'
import { relayEvents } from '#platform/events/relay'
import { newChain, withChain } from '../../support/chain.js'
import { CACHE, copyFolder, scratchFolder } from '../../support/folders.js'
import { addMember, placeSampleOrders, SAMPLE } from './sample-orders.js'

/** One member has it, who isn't copied and has never ordered. */
export const RARE_NAME = 'Featherstone'

const COPIES_A_DAY = 7
const COPY_EVERY_MS = 80 * MINUTE
/** In UTC. The day's orders then fall on one date in New York, in summer and in winter. */
const OPENING_MS = 13 * HOUR
/** What is tidied away within days, or belongs to a stand-in whose books are not audited. */
const PASSING = /^(jobs|event_cursors|report_counted_steps|quotes|sessions|facts|throttles|sandbox_(?!charges).*)$/
const ID = /_[0-9a-z]{9}[0-9a-f]([0-9a-f]{15})/g

/** Takes the place of the time in an id, and sorts as that does. */
const markOf = (daysAgo) => `00seed${999 - daysAgo}`

/** The folders of two installations, with a tenth of `orders` and with all of them. They are kept between runs. */
export async function histories(orders) {
  const sources = [
    ...readdirSync('migrations/sqlite')
      .filter((name) => name.endsWith('.sql'))
      .map((name) => `migrations/sqlite/${name}`),
    ...['parts/scale/history', 'parts/scale/sample-orders', 'support/chain'].map((name) => `bench/${name}.js`),
  ]
  const hash = createHash('sha256').update(sources.map((file) => readFileSync(file, 'utf8')).join())
  const days = Math.ceil(orders / (COPIES_A_DAY * SAMPLE.orders))
  const prefix = `history-${hash.digest('hex').slice(0, 12)}`
  const folder = join(CACHE, `${prefix}-${days}`)
  if (!existsSync(folder)) {
    console.error(`Seeding ${days} days of orders, once for each schema.`)
    const draft = scratchFolder()
    for (const name of readdirSync(CACHE))
      if (name.startsWith('history-') && !name.startsWith(prefix)) rmSync(join(CACHE, name), { recursive: true })
    await seed(join(draft, 'small'), join(draft, 'large'), { small: Math.round(days / 10), large: days })
    renameSync(draft, folder)
  }
  return { small: join(folder, 'small'), large: join(folder, 'large') }
}

/** Only the reports read them, and then they go, so that no copy of an order sends a receipt. */
const readEvents = (deps) => relayEvents(deps, [tallyEvents])

async function seed(small, large, days) {
  await newChain(small)
  await withChain(small, (deps) => addMember(deps, RARE_NAME))
  await withChain(small, readEvents)
  const before = inBulk(small, lastRowIds)
  const sample = copyFolder(small)
  // Yesterday in UTC can be today in New York, whose sums already have rows and so would not be copied.
  const twoDaysAgo = Date.now() - (Date.now() % DAY) - 2 * DAY
  await withChain(sample, (deps) => placeSampleOrders(deps, twoDaysAgo + OPENING_MS))

  inBulk(small, (database) => inBulk(sample, (source) => copyIntoDay(source, database, before)))
  await withChain(small, readEvents)
  const day = { before, last: inBulk(small, lastRowIds) }
  inBulk(small, (database) => copyDay(database, day, 1, days.small))
  inBulk(small, (database) => assert.deepEqual(database.pragma('foreign_key_check'), []))
  assert.deepEqual((await withChain(small, auditBooks)).problems, [])

  cpSync(small, large, { recursive: true })
  inBulk(large, (database) => copyDay(database, day, days.small, days.large))
  // No card falls dormant within a year, and that report should have some to list.
  inBulk(large, (database) =>
    database.exec("update report_card_activity set last_day = date(last_day, '-4 years') where rowid % 4 = 0"),
  )
}

function inBulk(folder, work) {
  const database = new Sqlite(sqliteFileIn(folder))
  for (const pragma of ['journal_mode = MEMORY', 'synchronous = OFF', 'foreign_keys = OFF', 'cache_size = -500000'])
    database.pragma(pragma)
  try {
    return database.transaction(() => work(database))()
  } finally {
    database.close()
  }
}

function lastRowIds(database) {
  const tables = database
    .prepare("select name from pragma_table_list where type = 'table' and name not glob 'sqlite_*'")
    .pluck()
    .all()
  const lastOf = (table) => database.prepare(`select coalesce(max(rowid), 0) from ${table}`).pluck().get()
  return Object.fromEntries(tables.filter((table) => !PASSING.test(table)).map((table) => [table, lastOf(table)]))
}

/** Stars that had expired would give the server a year's work to catch up on. */
const isTime = (column, value) => typeof value === 'number' && value > 1e12 && column !== 'expires_at'

function copyIntoDay(source, database, before) {
  for (const [table, lastId] of Object.entries(before)) {
    const rows = source.prepare(`select * from ${table} where rowid > ?`).all(lastId)
    if (rows.length === 0) continue
    const insert = database.prepare(`insert into ${table} values (${Object.keys(rows[0]).map(() => '?')})`)
    for (let copy = 0; copy < COPIES_A_DAY; copy++) {
      for (const row of rows) insert.run(Object.entries(row).map(([column, value]) => copyOf(column, value, copy)))
    }
  }
}

function copyOf(column, value, copy) {
  if (isTime(column, value)) return value + copy * COPY_EVERY_MS
  if (typeof value !== 'string') return value
  if (column === 'number') return `9000${copy}${value.slice(5)}`
  if (column === 'token_hash') return `${markOf(0)}${copy}${value.slice(10)}`
  return value.replace(ID, `_${markOf(0)}${copy}$1`)
}

/** Copies the day's rows to each day from `from` up to `to` days before it, oldest first. */
function copyDay(database, { before, last }, from, to) {
  for (const table of Object.keys(before).filter((name) => last[name] > before[name])) {
    const ofTheDay = `from ${table} where rowid > ${before[table]} and rowid <= ${last[table]}`
    const rows = database.prepare(`select * ${ofTheDay}`).all()
    const columns = Object.keys(rows[0]).map((column) =>
      shifted(
        column,
        rows.map((row) => row[column]),
      ),
    )
    database.exec(`create temp table the_day as select * ${ofTheDay}`)
    const insert = database.prepare(`insert into ${table} select ${columns} from the_day`)
    for (let daysAgo = to - 1; daysAgo >= from; daysAgo--)
      insert.run({ daysAgo: BigInt(daysAgo), mark: markOf(daysAgo) })
    database.exec('drop table the_day')
  }
}

function shifted(column, values) {
  const name = `"${column}"`
  if (values.some((value) => isTime(column, value))) return `${name} - @daysAgo * ${DAY}`
  if (/(^|_)day$/.test(column)) return `coalesce(date(${name}, -@daysAgo || ' days'), ${name})`
  if (column === 'number') return `printf('9%03d', @daysAgo) || substr(number, 5)`
  return values.some((value) => String(value).includes(markOf(0))) ? `replace(${name}, '${markOf(0)}', @mark)` : name
}
