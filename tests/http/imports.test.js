import { setTimeout as sleep } from 'node:timers/promises'
import { eq } from 'drizzle-orm'
import t from 'tap'
import { findRun, importers, importTable, MAX_BYTES, toCsv } from '#modules/exchange'
import { importChunks, importRuns } from '#modules/exchange/imports/tables'
import { findMemberByEmail } from '#modules/identity'
import { starBalance } from '#modules/loyalty'
import { exportOf } from '../support/imports.js'
import { PASSWORD } from '../support/installation.js'
import { inboxOf, joinAsMember, lastLink, signIn } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const shop = await openShop(t)
const { deps } = shop
const owner = await shop.signInStaff()
const NEW_PASSWORD = 'a kettle on a cold morning'

const load = async (kind, csv) => (await importTable(deps, importers[kind], Buffer.from(csv))).value.report
const starsOf = async (email) => starBalance(deps, deps.db.read, (await findMemberByEmail(deps.db.read, email)).id)
const post = (path, fields) => owner.post(`/admin/imports${path}`, fields)
const pageAfter = async (response) => textOf(await owner.follow(response))

async function upload(kind, content) {
  const form = new FormData()
  form.set('kind', kind)
  form.set('file', new Blob([content]), 'sample.csv')
  const encoded = new Response(form)
  const headers = { 'content-type': encoded.headers.get('content-type') }
  return owner.send('POST', '/admin/imports', { payload: Buffer.from(await encoded.arrayBuffer()), headers })
}

async function settled(id) {
  await shop.runJobs()
  for (;;) {
    const run = await findRun(deps.db.read, id)
    if (run.status !== 'checking' && run.status !== 'importing') return run
    await sleep(50)
  }
}

t.test('an imported member hears nothing until invited, and gets the Stars once, with the password', async (t) => {
  const email = 'sample.ada@example.com'
  const file = `Email Address,Customer Name,Point balance,Email Subscription Status,Birthday\n${email.toUpperCase()},"Sample, Ada","1,200",Subscribed,14/03/1990`
  t.match(await load('members', file), { created: 1, warnings: [{ row: 1, reason: /opts nobody in/ }] })
  t.same(await inboxOf(shop, email), [])
  t.equal(await starsOf(email), 0)
  t.has(
    (await exportOf(deps, 'members')).rows.find((row) => row.email === email),
    {
      first_name: 'Ada',
      last_name: 'Sample',
      stars: 1200,
      email_opt_in: false,
      birthday: '--03-14',
    },
  )

  t.match(await owner.read('/admin/imports'), 'Send 1 invitation')
  await post('/invitations')
  await post('/invitations')
  t.equal((await inboxOf(shop, email)).length, 1)
  await shop.passMinutes(13 * 24 * 60)
  const token = (await lastLink(shop, email, '/account/forgot-password-reset')).split('/').at(-1)
  const visitor = shop.visitor()
  await visitor.post(`/account/reset-password/${token}`, { newPassword: NEW_PASSWORD })
  await shop.runJobs()
  t.equal((await signIn(visitor, email, NEW_PASSWORD)).statusCode, 200)
  t.equal(await starsOf(email), 1200)

  t.match(await load('members', `email,first_name,stars\n${email},Other,50`), {
    unchanged: 1,
    warnings: [{ reason: /1200 Stars/ }],
  })
  t.equal(await starsOf(email), 1200)
  t.has(await load('members', toCsv(await exportOf(deps, 'members'))), { created: 0, updated: 0 })
  t.same(await shop.auditProblems(), [])
})

t.test('Stars for an account that exists wait until its address is confirmed', async (t) => {
  const { member } = await joinAsMember(shop)
  t.has(await load('members', `email,points\n${member.email},75`), { updated: 1 })
  t.equal(await starsOf(member.email), 0)

  await shop.visitor().post(await lastLink(shop, member.email, '/account/confirm-email'), { password: PASSWORD })
  await shop.runJobs()
  t.equal(await starsOf(member.email), 75)
})

t.test(
  'the console imports only the preview that was shown, and another node finishes for one that died',
  async (t) => {
    const id = (await upload('cards', '6011000000000000017;4821;12,50\nGU-7K2M9;0042;5,00')).headers.location
      .split('/')
      .at(-1)
    t.match(await pageAfter(upload('menu', 'name,price')), /Another file is being checked/)
    t.match((await settled(id)).refusal, /no header for card_number\. Say which column is which\.$/)
    t.equal((await post(`/${id}/columns`, { round: 1, 'column-1': 'pin', 'column-2': 'pin' })).statusCode, 422)

    const columns = { 'column-1': 'card_number', 'column-2': 'pin', 'column-3': 'balance' }
    await post(`/${id}/columns`, { round: 1, ...columns, 'default-currency': 'CAD' })
    t.has((await settled(id)).findings, { created: 2, totals: [{ cents: 1750, currency: 'CAD' }] })
    t.match(await pageAfter(post(`/${id}/confirm`, { round: 1 })), /has changed since/)

    await post(`/${id}/confirm`, { round: 2 })
    const lease = (leasedUntil) => deps.db.tx((tx) => tx.update(importRuns).set({ leasedUntil }))
    await lease(Date.now() + 600_000)
    await shop.runJobs()
    t.has(await deps.db.read.select().from(importRuns).get(), { status: 'importing', attempts: 0 })
    await lease(0)
    await shop.passMinutes(1)
    t.has(await settled(id), { status: 'done', percentWritten: 100 })

    t.match(
      (await owner.get('/admin/imports/exports/cards')).body,
      /\n6011000000000000017,,12\.50,CAD,.*\nGU7K2M9,,5\.00,CAD,/s,
    )
    t.same(await shop.auditProblems(), [])

    await shop.passMinutes(7 * 24 * 60)
    await shop.runJobs()
    t.same(await deps.db.read.select().from(importChunks).where(eq(importChunks.runId, id)), [])
  },
)

t.test('an upload may be larger than a picture, but not empty or over 100 MB', async (t) => {
  t.match(await pageAfter(upload('menu', '')), /Choose a file/)
  t.match(await pageAfter(upload('menu', Buffer.alloc(MAX_BYTES + 1))), /larger than 100 MB/)
  const { location } = (await upload('menu', Buffer.alloc(12 * 1024 * 1024, ' '))).headers
  t.match(location, /^\/admin\/imports\/imp/)
  await owner.post(`${location}/discard`)
  t.equal((await owner.get(location)).statusCode, 404)
})
