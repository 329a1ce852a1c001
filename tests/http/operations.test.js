import { mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import t from 'tap'
import { diagnose, queueNightlyTasks, readNightlyTasks } from '#modules/operations'
import { cards } from '#modules/stored-value/cards/tables'
import { DAY } from '#platform/clock'
import { jobs } from '#platform/jobs/tables'
import { sessions } from '#platform/tables'
import { tidyUp } from '#platform/tidy'
import { expiries } from '#server/modules'
import { inboxOf, isSignedIn, joinAsMember } from '../support/members.js'
import { openLiveShop } from '../support/providers/live-shop.js'
import { openShop } from '../support/shop.js'
import { startSmtp } from '../support/smtp.js'

const METRICS_KEY = 'for the scraper only'

t.test('nightly tasks', async (t) => {
  const shop = await openShop(t, { METRICS_KEY })
  const { deps } = shop
  const { backupDir } = deps.env
  const owner = await shop.signInStaff()
  const scrape = (key) => shop.visitor().get('/metrics', { authorization: `Bearer ${key}` })
  const queued = async () => (await readNightlyTasks(deps)).flatMap(({ chore, isQueued }) => (isQueued ? [chore] : []))

  await t.test('they run once a night, and only the newest nightly backups are kept', async (t) => {
    await shop.set({ backupsKept: 2 })
    mkdirSync(backupDir)
    for (const [day, name] of [
      'mine.sqlite.gz',
      '.partial-1',
      'nightly-1.sqlite.gz',
      'nightly-2.sqlite.gz',
    ].entries()) {
      writeFileSync(join(backupDir, name), '')
      utimesSync(join(backupDir, name), day, day)
    }
    const queueAt = (time) => queueNightlyTasks(deps, Date.parse(time))
    await queueAt('2030-01-01T12:00Z')
    await queueAt('2030-01-02T07:59Z')
    t.same(await queued(), [])
    await Promise.all([queueAt('2030-01-02T08:00Z'), queueAt('2030-01-02T08:00Z')])
    t.same(await queued(), ['backup', 'audit', 'tidy'])
    await shop.runJobs()
    await queueAt('2030-01-02T08:01Z')
    t.same(await queued(), [])

    t.match(readdirSync(backupDir).join(), /^mine.sqlite.gz,nightly-2.sqlite.gz,nightly-\d{8}T\d{6}Z.sqlite.gz.age$/)
    t.match(await owner.read('/admin/health'), /Backup All is well.*Audit All is well.*Clean-up All is well.*nightly-/)
    t.same(await inboxOf(shop, 'owner@example.com'), [])
  })

  await t.test('a wrong balance and a failed backup reach the owner, the console and the metrics', async (t) => {
    await deps.db.tx((tx) => tx.update(cards).set({ balanceCents: sql`${cards.balanceCents} + 1` }))
    rmSync(backupDir, { recursive: true })
    writeFileSync(backupDir, 'in the way')
    for (const chore of ['audit', 'backup']) await owner.post('/admin/health/run', { chore })

    const letters = (await inboxOf(shop, 'owner@example.com')).map(({ text }) => text).sort()
    t.match(letters, [/^The audit needs your attention.*card_/s, /^The backup failed.*No backup was written/s])
    t.same(await inboxOf(shop, 'barista@example.com'), [])
    t.match(await owner.read('/admin/health'), /Backup Needs attention.*Last went well.*Audit Needs attention/)

    const { body } = await scrape(METRICS_KEY)
    t.match(body, /^demitasse_chore_problems\{chore="audit"\} [1-9]/m)
    t.match(body, /^demitasse_request_seconds_count\{method="POST",route="\/admin\/health\/run",status="303"\} 2$/m)
    t.match(body, /^demitasse_database_up 1$/m)
    t.equal((await scrape('some other key')).statusCode, 401)
  })

  await t.test('clean-up takes what is old, and leaves what is still needed', async (t) => {
    const [guest, member] = [shop.visitor(), await joinAsMember(shop)]
    for (const visitor of [guest, member]) await visitor.chooseStore().then(() => visitor.addLatte())
    await guest.price([{ sku: 'LATTE-12' }])
    const paid = await guest.price([{ sku: 'LATTE-12' }])
    const order = await guest.submit(paid)
    const ended = Array.from({ length: 1001 }, (_, n) => ({ idHash: `ended ${n}`, expiresAt: Date.now() }))
    const job = { kind: 'x', payload: {}, runAt: deps.clock.now(), leasedUntil: Date.now() + DAY, attempts: 1 }
    await deps.db.tx(async (tx) => {
      await tx.insert(sessions).values(ended)
      await tx.insert(jobs).values(['failed', 'waiting'].map((status) => ({ ...job, id: status, status })))
    })

    t.has(await tidyUp(deps, expiries), { sessions: 1001, quotes: 0, carts: 0, jobs: 0 })
    await shop.passMinutes(91 * 24 * 60)
    t.has(await tidyUp(deps, expiries), { sessions: 0, quotes: 1, carts: 1, jobs: 1 })
    t.same(await guest.submit(paid), order)
    t.ok(await isSignedIn(member))
  })
})

t.test('doctor names what is wrong with a live installation', async (t) => {
  const shop = await openLiveShop(t, { stripeSecretKey: 'sk_test_revoked' })
  const verdicts = async () => Object.fromEntries((await diagnose(shop.deps)).map(({ name, status }) => [name, status]))
  t.has(await verdicts(), {
    address: 'problem',
    owner: 'problem',
    stripe: 'problem',
    smtp: 'problem',
    backup: 'warning',
  })

  await shop.set({ ...shop.stripe.settings, ...(await startSmtp(t)).settings })
  await shop.signInOwner()
  t.has(await verdicts(), { owner: 'ok', stripe: 'ok', smtp: 'ok', twilio: 'ok' })
})
