import t from 'tap'
import { lockMember } from '#modules/identity'
import { jobs } from '#platform/jobs/tables'
import { throttles } from '#platform/tables'
import { toNetwork } from '#platform/throttle'
import { tidyUp } from '#platform/tidy'
import { expiries } from '#server/modules'
import { PASSWORD } from '../support/installation.js'
import { askForReset, inboxOf, isSignedIn, joinAsMember, lastCode, signIn } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const shop = await openShop(t, { RATE_LIMITS: 'on' })

const NEW_PASSWORD = 'two shots, oat milk'
let callers = 0

/** Each from an address of its own, unless one is given. */
function call(name, payload, { visitor = shop.visitor(), remoteAddress = `10.1.0.${++callers}` } = {}) {
  return visitor.send('POST', `/apiproxy/v1/account/${name}`, { payload, remoteAddress })
}
const reset = (token, newPassword = NEW_PASSWORD) => call('reset-password', { token, newPassword })
const statusesOf = async (requests) => (await Promise.all(requests)).map(({ statusCode }) => statusCode).sort()
const times = (count, make) => Array.from({ length: count }, make)

t.test('forgot-password answers alike for known and unknown addresses, and floods nobody', async (t) => {
  const { member } = await joinAsMember(shop)
  const ask = (emailAddress) => call('forgot-password', { emailAddress })
  const [known, unknown] = [await ask(member.email), await ask('nobody@example.com')]
  t.same([known.statusCode, known.body], [unknown.statusCode, unknown.body])
  t.same(await inboxOf(shop, 'nobody@example.com'), [])

  t.same(
    await statusesOf(times(7, () => ask(member.email))),
    times(7, () => 200),
  )
  t.equal((await inboxOf(shop, member.email)).filter(({ subject }) => subject.startsWith('Reset')).length, 5)
  t.match(textOf(await shop.visitor().post('/account/forgot-password', {})), 'Please enter your email address.')
})

t.test('a reset token works once, ends every session, and starts the cooling-off', async (t) => {
  const ada = await joinAsMember(shop)
  const [earlier, token] = [await askForReset(shop, ada.member.email), await askForReset(shop, ada.member.email)]
  t.equal(
    (await ada.get(`/account/forgot-password-reset/${token}`)).headers.location,
    `/account/reset-password/${token}`,
  )
  t.equal((await reset(token, '')).json().code, '111011')
  t.equal((await reset(token, 'short')).json().code, '111022')
  t.equal((await reset(token, PASSWORD)).json().code, '111084')

  t.same(await statusesOf([reset(token), reset(token, 'a rival choice')]), [200, 400])
  t.equal((await reset(earlier, 'a third choice')).json().code, 'LINK_EXPIRED')
  t.notOk(await isSignedIn(ada))
  t.equal((await signIn(ada, ada.member.email)).statusCode, 401)
  t.ok((await shop.deps.db.tx((tx) => lockMember(tx, ada.member.id))).credentialsChangedAt)
})

t.test('a sign-in that is under way during a reset gets no session', async (t) => {
  const { member } = await joinAsMember(shop)
  const token = await askForReset(shop, member.email)
  const intruders = []
  async function signInUntilRefused() {
    for (let round = 0; round < 30; round += 1) {
      const visitor = shop.visitor()
      intruders.push(visitor)
      if ((await signIn(visitor, member.email)).statusCode !== 200) return
    }
  }
  await Promise.all([reset(token), ...times(3, signInUntilRefused)])
  t.same(
    await Promise.all(intruders.map(isSignedIn)),
    intruders.map(() => false),
  )
})

t.test('an expired, forged or other kind of token resets nothing', async (t) => {
  const { member } = await joinAsMember(shop)
  const confirmation = /confirm-email\/(\S+)/.exec((await inboxOf(shop, member.email))[0].text)[1]
  const expired = await askForReset(shop, member.email)
  await shop.passMinutes(61)
  for (const token of [expired, confirmation, 'A'.repeat(32)]) {
    t.equal((await reset(token)).json().code, 'LINK_EXPIRED')
    t.match(await shop.visitor().read(`/account/reset-password/${token}`), 'Forgot password link expired')
  }
})

t.test('a password change needs the current one, remembers four, and signs others out', async (t) => {
  const [ada, other] = [await joinAsMember(shop), shop.visitor()]
  await signIn(other, ada.member.email)
  const change = (currentPassword, newPassword) =>
    ada.post('/account/settings/password', { currentPassword, newPassword })
  t.match(textOf(await change('a wrong guess', NEW_PASSWORD)), "That isn't your current password.")

  await change(PASSWORD, 'cortado number 2')
  t.same([await isSignedIn(ada), await isSignedIn(other)], [true, false])
  t.equal((await inboxOf(shop, ada.member.email)).filter(({ subject }) => /was changed/.test(subject)).length, 1)
  await change('cortado number 2', 'cortado number 3')
  await change('cortado number 3', 'cortado number 4')
  t.match(textOf(await change('cortado number 4', PASSWORD)), 'used that password recently')
  await change('cortado number 4', 'cortado number 5')
  t.equal((await change('cortado number 5', PASSWORD)).statusCode, 303)
})

t.test('wrong passwords are slowed, even in parallel, without shutting the member out', async (t) => {
  const ada = await joinAsMember(shop)
  const attempt = (password, from) => call('signin', { username: ada.member.email, password }, from)

  const fromOnePlace = await statusesOf(times(14, () => attempt('a guess', { remoteAddress: '10.2.0.1' })))
  t.same(fromOnePlace, [...times(10, () => 401), ...times(4, () => 429)])
  t.equal((await attempt(PASSWORD)).statusCode, 200, 'the member, elsewhere')

  t.equal((await statusesOf(times(21, () => attempt('a guess')))).at(-1), 429, 'from many places')
  t.match((await attempt(PASSWORD)).json(), { error: 'TOO_MANY_ATTEMPTS', message: /60 minutes/ })
  t.equal((await attempt(PASSWORD, { visitor: ada })).statusCode, 200, 'the member, in their own browser')

  const newBrowser = { visitor: shop.visitor() }
  await call(
    'reset-password',
    { token: await askForReset(shop, ada.member.email), newPassword: NEW_PASSWORD },
    newBrowser,
  )
  t.equal((await attempt(NEW_PASSWORD, newBrowser)).statusCode, 200, 'or in a new one, after a reset')
  await shop.passMinutes(61)
  t.equal((await attempt(NEW_PASSWORD)).statusCode, 200)
})

t.test('an IPv6 caller is counted by network', async (t) => {
  t.equal(toNetwork('2001:db8::1'), toNetwork('2001:db8:0:0:ffff:1:2:3'))
  t.not(toNetwork('2001:db8:0:1::1'), toNetwork('2001:db8::1'))
  t.not(toNetwork('::ffff:10.0.0.1'), toNetwork('::ffff:10.0.0.2'))
})

t.test('tokens, codes and passwords are in no job row and no log line', async (t) => {
  const ada = await joinAsMember(shop)
  await ada.post('/account/settings/edit-email', { emailAddress: 'quiet@example.com' })
  const queued = JSON.stringify((await shop.deps.db.read.select().from(jobs)).map(({ payload }) => payload))
  const code = await lastCode(shop, 'quiet@example.com')
  const [link, token] = /\/account\/confirm-email\/(\S+)/.exec((await inboxOf(shop, ada.member.email))[0].text)
  await ada.get(link)
  for (const secret of [new RegExp(`\\b${code}\\b`), token, PASSWORD, 'quiet@example.com'])
    t.notMatch(queued + shop.logs.join(''), secret)
})

t.test('what has lapsed is swept away', async (t) => {
  await joinAsMember(shop)
  t.ok((await shop.deps.db.read.select().from(throttles)).length)
  await shop.passMinutes(25 * 60)
  await tidyUp(shop.deps, expiries)
  t.same(await shop.deps.db.read.select().from(throttles), [])
})
