import { TOTP } from 'otpauth'
import t from 'tap'
import { inviteFirstOwner, listStaff } from '#modules/identity'
import { staff } from '#modules/identity/staff/tables'
import { fieldsOf } from '../support/forms.js'
import { demitasse, newInstallation, PASSWORD } from '../support/installation.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const INVITATION = /\/admin\/invitation\/[\w-]+/

const codeFor = (secret, stepsAhead = 0) =>
  new TOTP({ secret }).generate({ timestamp: Date.now() + stepsAhead * 30_000 })
const signIn = (visitor, email, more) =>
  visitor.json('POST', '/admin/api/signin', { email, password: PASSWORD, ...more })
const idOf = async (shop, email) => (await listStaff(shop.deps.db.read)).find((person) => person.email === email).id

async function invite(owner, fields) {
  const answer = await owner.post('/admin/staff/new', {
    name: 'Mo',
    email: 'mo@example.com',
    role: 'manager',
    stores: '101, 102',
    ...fields,
  })
  return INVITATION.exec(answer.body)?.[0] ?? textOf(answer)
}

t.test('an invitation is emailed, works once, and gives the role and stores', async (t) => {
  const shop = await openShop(t)
  const owner = await shop.signInStaff()
  const path = await invite(owner)
  await shop.runJobs()
  t.match((await owner.get('/sandbox/messages?to=mo@example.com')).json().messages[0].text, path)
  t.equal((await signIn(shop.visitor(), 'mo@example.com')).statusCode, 401, 'no password yet')

  const mo = shop.visitor()
  t.equal((await mo.post(path, { password: 'password' })).statusCode, 422)
  t.equal((await mo.post(path, { password: PASSWORD })).headers.location, '/admin')
  const statuses = []
  for (const url of ['/admin/board/102', '/admin/board/103', '/admin/staff', path])
    statuses.push((await mo.get(url)).statusCode)
  t.same(statuses, [200, 404, 403, 410])
  t.notMatch(shop.logs.join(), path.split('/').at(-1))
})

t.test("a person's stores are ticked, and one that has closed down stays ticked", async (t) => {
  const owner = await (await openShop(t)).signInStaff()
  const [path] = /\/admin\/staff\/stf_\w+/.exec((await owner.get('/admin/staff?q=barista')).body)
  const shown = async () => fieldsOf((await owner.get(path)).body)
  await owner.post('/admin/stores/101/close')
  await owner.post(path, [...(await shown()), ['stores', '103']])
  t.match(await owner.read('/admin/staff'), 'At 101, 103')
})

t.test('a bad invitation says why, and an old one has expired', async (t) => {
  const shop = await openShop(t)
  const owner = await shop.signInStaff()
  t.match(await invite(owner, { email: 'BARISTA@example.com' }), /already has that email/)
  t.match(await invite(owner, { stores: '101, 999' }), /No store has the number 999/)
  t.match(await invite(owner, { stores: '' }), /at least one store/)

  const path = await invite(owner)
  await shop.deps.db.tx((tx) => tx.update(staff).set({ invitationExpiresAt: Date.now() - 1 }))
  t.equal((await shop.visitor().post(path, { password: PASSWORD })).statusCode, 410)
})

t.test('a new role, a reset and a removal each end the sessions', async (t) => {
  const shop = await openShop(t)
  const owner = await shop.signInStaff()
  const page = `/admin/staff/${await idOf(shop, 'barista@example.com')}`
  const isSignedOutBy = async (change) => {
    const barista = await shop.signInStaff('barista')
    const answer = await change()
    t.equal((await barista.get('/admin/api/orders')).statusCode, 401)
    return answer
  }

  await isSignedOutBy(() => owner.post(page, { name: 'Bo', role: 'support' }))
  const reset = await isSignedOutBy(() => owner.post(`${page}/reinvite`))
  await shop.visitor().post(INVITATION.exec(reset.body)[0], { password: PASSWORD })
  await isSignedOutBy(() => owner.post(`${page}/remove`))
})

t.test('an owner always remains', async (t) => {
  const shop = await openShop(t)
  const [first, second] = [await shop.signInStaff(), shop.visitor()]
  await second.post(await invite(first, { role: 'owner' }), { password: PASSWORD })
  const [firstId, secondId] = [await idOf(shop, 'owner@example.com'), await idOf(shop, 'mo@example.com')]

  await first.post(`/admin/staff/${firstId}/remove`)
  t.equal(await idOf(shop, 'owner@example.com'), firstId, 'nobody removes themselves')
  await Promise.all([first.post(`/admin/staff/${secondId}/remove`), second.post(`/admin/staff/${firstId}/remove`)])
  t.equal((await listStaff(shop.deps.db.read)).filter(({ role }) => role === 'owner').length, 1)
})

t.test('in live mode an owner gets in only with a second factor, and each code works once', async (t) => {
  const shop = await openShop(t, { DEMITASSE_MODE: 'live' })
  const email = 'boss@example.com'
  const boss = shop.visitor()
  const path = await inviteFirstOwner(shop.deps, { email, name: 'Boss' })
  const secret = /<code>(\w+)</.exec((await boss.follow(boss.post(path, { password: PASSWORD }))).body)[1]

  t.equal((await boss.get('/admin/api/settings')).statusCode, 401)
  t.equal((await signIn(shop.visitor(), email)).json().error.code, 'SECOND_FACTOR_REQUIRED')
  t.equal((await boss.post('/admin/signin/code', { code: codeFor(secret, 5) })).statusCode, 401)
  const used = codeFor(secret)
  await boss.post('/admin/signin/code', { code: used })
  t.equal((await boss.get('/admin/api/settings')).statusCode, 200)

  t.equal((await signIn(shop.visitor(), email)).json().error.code, 'CODE_REQUIRED')
  t.equal((await signIn(shop.visitor(), email, { code: used })).json().error.code, 'WRONG_STAFF_CODE')
  const next = codeFor(secret, 1)
  const together = await Promise.all([1, 2, 3].map(() => signIn(shop.visitor(), email, { code: next })))
  t.same(together.map((answer) => answer.statusCode).sort(), [200, 401, 401])

  const thief = shop.visitor()
  t.notMatch(
    (await thief.follow(thief.post('/admin/signin', { email, password: PASSWORD }))).body,
    '<code>',
    'no new enrolment by password alone',
  )
})

t.test("a guesser is slowed down, and the owner's own browser is not", async (t) => {
  const shop = await openShop(t, { RATE_LIMITS: 'on' })
  const owner = await shop.signInStaff()
  const statuses = []
  for (let n = 0; n < 11; n++)
    statuses.push((await signIn(shop.visitor(), 'owner@example.com', { password: `guess ${n}` })).statusCode)
  t.same(statuses.slice(-2), [401, 429])
  t.equal((await signIn(owner, 'owner@example.com')).statusCode, 200)
})

t.test('changing a password needs the old one, and ends the other sessions', async (t) => {
  const shop = await openShop(t)
  const [here, there] = [await shop.signInStaff(), await shop.signInStaff()]
  const change = (current) => here.post('/admin/account/password', { current, password: 'a cortado at noon' })
  t.same([(await change('wrong')).statusCode, (await change(PASSWORD)).statusCode], [422, 303])
  t.same(
    [(await here.get('/admin/api/orders')).statusCode, (await there.get('/admin/api/orders')).statusCode],
    [200, 401],
  )
})

t.test('init makes a live installation with one owner, once', async (t) => {
  const { env, remove } = await newInstallation({ RATE_LIMITS: 'on' })
  t.teardown(remove)
  const init = ['init', '--brand', 'Kettle', '--email', 'Boss@example.com', '--json']

  t.equal((await demitasse(env, 'init')).code, 2)
  t.match(await demitasse(env, ...init), {
    code: 0,
    json: { mode: 'live', owner: 'boss@example.com', invitationUrl: INVITATION, secretKeyFile: /secret-key$/ },
  })
  t.match(await demitasse(env, ...init), { code: 1, stderr: /already has an owner/ })
  t.match(await demitasse(env, 'reinvite', 'boss@example.com'), { code: 0, stdout: INVITATION })
})
