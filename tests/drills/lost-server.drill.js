// Needs `litestream` and SeaweedFS's `weed` on PATH. `--losses N` loses the server N times over.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs, promisify } from 'node:util'
import { eq } from 'drizzle-orm'
import t from 'tap'
import { readOffsiteCopies, requestNightlyTask } from '#modules/operations'
import { chooseUnmatched, listComparisons, settleUnmatched } from '#modules/payments'
import { entries } from '#modules/payments/ledger/tables'
import { orders } from '#modules/sales/orders/tables'
import { sqliteFileIn, total } from '#platform/database/index'
import { readLitestreamVersion } from '#platform/litestream'
import { demitasse, newInstallation } from '../support/installation.js'
import { openChain } from './chain.js'
import { startS3Server } from './s3-server.js'
import { eventually, startProgram } from './support.js'

const MAX_LOSS_MS = 2000
const CUSTOMERS = 4
const ORDERS_BEFORE_LOSS = 60

assert(!process.env.TEST_DATABASE_URL, 'Litestream copies SQLite: unset TEST_DATABASE_URL')
const losses = Number(parseArgs({ options: { losses: { type: 'string', default: '2' } } }).values.losses)
t.setTimeout((5 + losses) * 60_000)

const bucket = await startS3Server(t)
const chain = await openChain(t, { env: { ...bucket, AWS_EC2_METADATA_DISABLED: 'true' } })
const { env } = chain
const config = await chooseConfig()
const startLitestream = () => startProgram('litestream', ['replicate', '-config', config], env)
let litestream = await startLitestream()
t.teardown(() => litestream.kill())

/** Busy customers get a card each, since one card's unanswered attempts hold up its next. */
const newCardNumber = () => `4000${randomInt(1e11, 1e12)}`

const diagnosis = async (name, own) =>
  (await demitasse({ ...env, ...own }, 'doctor', '--json')).json.checks.find((check) => check.name === name)

/** conda-forge's Litestream is too old to checkpoint safely. A drill is short enough to do without. */
async function chooseConfig() {
  const shipped = 'deploy/litestream.yml'
  if ((await readLitestreamVersion()).isSafe) return shipped
  const folder = mkdtempSync(join(tmpdir(), 'demitasse-litestream-'))
  t.teardown(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'litestream.yml')
  const noCheckpoints = '    min-checkpoint-page-count: 100000\n    checkpoint-interval: 0s\n'
  writeFileSync(file, readFileSync(shipped, 'utf8').replace('    replica:', `${noCheckpoints}$&`))
  return file
}

/** The first block of commands under "After a lost server", with this machine's folders. */
function runDocumentedSteps() {
  const [, steps] = /## After a lost server.*?```sh\n(.*?)```/s.exec(readFileSync('docs/hosting/backups.md', 'utf8'))
  const local = steps.replaceAll('/opt/demitasse', '.').replaceAll('/var/lib/demitasse', env.DATA_DIR)
  const script = `demitasse() { node bin/demitasse.js "$@"; }\n${local}`
  return promisify(execFile)('bash', ['-ec', script], { env: { PATH: process.env.PATH, ...env } })
}

/** Kills both processes while customers are ordering. Returns the orders that they were told had been placed. */
async function orderUntilLost() {
  const [node] = chain.nodes
  const placed = []
  let lostAt
  async function keepOrdering() {
    while (!lostAt) {
      const submit = await chain.priceLatte(chain.visitor({ node }), newCardNumber())
      const { orderId, orderToken } = await submit()
      if (orderToken) placed.push({ orderId, at: Date.now() })
      await sleep(50)
    }
  }
  const customers = Promise.allSettled(Array.from({ length: CUSTOMERS }, keepOrdering))
  await eventually(() => placed.length >= ORDERS_BEFORE_LOSS)
  await sleep(Math.random() * 1000)
  lostAt = Date.now()
  await Promise.all([litestream.kill(), chain.stop(node, 'SIGKILL'), customers])
  rmSync(env.DATA_DIR, { recursive: true })
  return { placed, lostAt }
}

/** Litestream stops first, so that these orders are sure to be lost whole. */
async function orderWithoutReplica() {
  await litestream.kill()
  const placed = []
  while (placed.length < 3) placed.push(await (await chain.priceLatte())())
  const lostAt = Date.now()
  await chain.stop(chain.nodes[0], 'SIGKILL')
  rmSync(env.DATA_DIR, { recursive: true })
  return { placed, lostAt }
}

async function findMissing({ deps }, placed) {
  const rows = await deps.db.read.select({ id: orders.id }).from(orders)
  return placed.filter(({ orderId }) => !rows.some(({ id }) => id === orderId))
}

/** Whether Stripe holds nothing, and has taken just what the ledger says. */
async function agreesWithStripe({ deps }) {
  const booked = deps.db.read.select({ cents: total(entries.amountCents) }).from(entries)
  const { cents } = await booked.where(eq(entries.account, 'processor:stripe')).get()
  const { held, taken } = chain.stripe.money()
  return held === 0 && taken === cents
}

await t.test('a real store accepts our requests, and a nightly backup comes back from it', async (t) => {
  t.match(await diagnosis('storage'), { status: 'ok' })
  t.match(await diagnosis('storage', { S3_SECRET_ACCESS_KEY: 'wrong' }), { message: /SignatureDoesNotMatch/ })
  await chain.inspect(({ deps }) => requestNightlyTask(deps, 'backup'))
  await eventually(() => chain.inspect(async ({ deps }) => (await readOffsiteCopies(deps)).backupAt))

  const spare = await newInstallation()
  t.teardown(spare.remove)
  const restored = await demitasse({ ...env, DATA_DIR: spare.env.DATA_DIR }, 'restore', '--from-bucket')
  t.match(restored, { code: 0, stdout: /its books agree/ })
})

for (const lose of [...Array(losses).fill(orderUntilLost), orderWithoutReplica]) {
  const isSudden = lose === orderUntilLost
  await t.test(`the server is lost ${isSudden ? 'with' : 'after'} Litestream, and restored`, async (t) => {
    await eventually(async () => (await diagnosis('offsite')).status === 'ok')
    const { placed, lostAt } = await lose()
    t.match(await demitasse(env, 'serve'), { code: 1, stderr: /litestream restore/ }, 'it will not start empty')

    t.match((await runDocumentedSteps()).stdout, 'The books agree.')
    t.equal(statSync(sqliteFileIn(env.DATA_DIR)).mode & 0o777, 0o600)
    const lost = await chain.inspect((shop) => findMissing(shop, placed))
    const lossMs = lostAt - (lost[0]?.at ?? lostAt)
    const measured = `${lost.length} of ${placed.length} orders were lost, from the last ${lossMs} ms`
    if (isSudden) t.ok(lossMs <= MAX_LOSS_MS, measured)
    else t.same(lost, placed)

    litestream = await startLitestream()
    await chain.start()
    t.ok((await (await chain.priceLatte())()).orderToken, 'it takes orders again')

    // A purchase that the copy caught half done is finished by its job, half a minute after it began.
    await eventually(() => chain.inspect(async ({ deps }) => (await listComparisons(deps))[0].comparedAt > lostAt))
    await eventually(() => chain.inspect(agreesWithStripe))
    const missing = await chain.inspect((shop) => findMissing(shop, lost))
    const listed = await chain.inspect(({ deps }) => chooseUnmatched(deps.db.read, 'order'))
    const unlisted = missing.filter(({ orderId }) => !listed.some(({ subjectId }) => subjectId === orderId))
    t.same(unlisted, [], `${missing.length} are on the list, and ${lost.length - missing.length} were finished again`)
    t.equal((await diagnosis('unmatched')).status, listed.length > 0 ? 'problem' : 'ok')

    const ids = listed.map(({ id }) => id)
    await chain.inspect(({ deps }) => settleUnmatched(deps, ids, 'refunded', 'owner@example.com'))
    await eventually(() => chain.inspect(agreesWithStripe))
    const refunded = chain.stripe.refunds.map((refund) => refund.payment_intent)
    t.ok(
      listed.every(({ reference }) => refunded.includes(reference)),
      'each is refunded',
    )
    t.match(await demitasse(env, 'audit'), { code: 0 })
  })
}
