import { eq } from 'drizzle-orm'
import { TOTP } from 'otpauth'
import t from 'tap'
import { sendTextJob } from '#modules/identity'
import { jobs } from '#platform/jobs/tables'
import { PASSWORD } from '../support/installation.js'
import {
  addPhone,
  ageSessions,
  askForReset,
  inboxOf,
  isSignedIn,
  joinAsMember,
  lastCode,
  signIn,
} from '../support/members.js'
import { TwilioStandIn, twilioError } from '../support/providers/twilio.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const MFA = '/account/settings/mfa'
const shop = await openShop(t, { RATE_LIMITS: 'on' })
let phones = 10

const newPhone = () => `212-555-01${++phones}`
const enter = (visitor, code) => visitor.json('POST', '/apiproxy/v1/account/signin/code', { code })
const propose = (visitor, phoneNumber) => visitor.post(`${MFA}/add-phone-number`, { phoneNumber })

async function memberWithPhone() {
  const ada = Object.assign(await joinAsMember(shop), { phone: newPhone() })
  await addPhone(shop, ada, ada.phone)
  return ada
}

async function halfwayIn({ member }, password) {
  const visitor = shop.visitor()
  return Object.assign(visitor, { answer: (await signIn(visitor, member.email, password)).json() })
}

t.test('a member with a phone is challenged, and each code works once', async (t) => {
  const ada = await memberWithPhone()
  const browser = await halfwayIn(ada)
  const method = { id: 'sms', phoneNumber: `(•••) •••-${ada.phone.slice(-4)}`, phoneSmsState: 'sent' }
  t.match(browser.answer, { error: 'MFA_REQUIRED', mfaChallengeMethods: [method] })
  t.notOk(await isSignedIn(browser))

  const code = await lastCode(shop, ada.phone)
  t.equal((await enter(shop.visitor(), code)).statusCode, 401, 'not without the password')
  t.equal((await enter(browser, code)).statusCode, 200)
  t.ok(await isSignedIn(browser))
  t.equal(
    (await enter(await halfwayIn(ada), code)).json().message,
    'The code you entered is not valid. Please try again.',
  )
})

t.test('a code dies after ten minutes or five wrong tries, and a new one resets no count', async (t) => {
  const ada = await memberWithPhone()
  const browser = await halfwayIn(ada)
  const late = await lastCode(shop, ada.phone)
  await shop.passMinutes(11)
  t.equal((await enter(browser, late)).statusCode, 401)

  async function missThenEnter(misses) {
    await browser.json('POST', '/apiproxy/v1/account/send-code', {})
    await Promise.all(Array.from({ length: misses }, () => enter(browser, 'wrong')))
    return (await enter(browser, await lastCode(shop, ada.phone))).statusCode
  }
  t.equal(await missThenEnter(5), 401)
  t.equal(await missThenEnter(3), 429)
})

t.test('a reset skips no second step, and ends a sign-in that was halfway', async (t) => {
  const ada = await memberWithPhone()
  const intruder = await halfwayIn(ada)
  const reset = { token: await askForReset(shop, ada.member.email), newPassword: 'two shots, oat milk' }
  await ada.json('POST', '/apiproxy/v1/account/reset-password', reset)
  t.notOk(await isSignedIn(ada))
  t.equal((await halfwayIn(ada, reset.newPassword)).answer.error, 'MFA_REQUIRED')
  t.equal((await enter(intruder, await lastCode(shop, ada.phone))).json().error, 'SIGN_IN_FAILED')
})

t.test('re-authentication takes a code from a member who has a phone, and not the password', async (t) => {
  const ada = await memberWithPhone()
  await ageSessions(shop, ada)
  await ada.post(`${MFA}/remove-phone-number`)
  const { location } = (await ada.get(MFA)).headers
  t.equal((await ada.post(location, { password: PASSWORD })).statusCode, 400)
  t.match(textOf(await ada.follow(ada.post(location, { sendText: 'on' }))), 'We texted a 6-digit code')
  t.equal((await ada.post(location, { code: await lastCode(shop, ada.phone) })).headers.location, MFA)

  await ada.post(`${MFA}/remove-phone-number`)
  t.ok((await halfwayIn(ada)).answer.userExId)
})

t.test('a new number takes over only once its code comes back', async (t) => {
  const [ada, phoneNumber] = [await memberWithPhone(), '(416) 555-0199']
  await ada.post(`${MFA}/edit-phone-number`, { phoneNumber })
  t.match(await ada.read(MFA), ada.phone.slice(-4))
  await ada.post(`${MFA}/enter-code`, { code: await lastCode(shop, phoneNumber) })
  t.match(await ada.read(MFA), '•••-0199')
})

t.test('with enableMfa off the pages are gone, and the enrolled are still challenged', async (t) => {
  const ada = await memberWithPhone()
  await shop.set({ enableMfa: false })
  t.teardown(() => shop.set({ enableMfa: true }))
  for (const path of ['', '/add-phone-number', '/edit-phone-number', '/enter-code', '/authenticator']) {
    t.same([(await ada.get(MFA + path)).statusCode, (await shop.visitor().get(MFA + path)).statusCode], [404, 404])
  }
  t.notMatch(await ada.read('/account/settings'), 'Two-step')
  t.equal((await enter(await halfwayIn(ada), await lastCode(shop, ada.phone))).statusCode, 200)
})

t.test("an authenticator app's codes and its recovery codes each work once", async (t) => {
  const ada = await joinAsMember(shop)
  const secretShown = async () => /secret=(\w+)/.exec((await ada.get(`${MFA}/authenticator`)).body)[1]
  const secret = await secretShown()
  t.equal(await secretShown(), secret, 'a reload keeps the secret')
  const [now, next] = [0, 30_000].map((ms) => new TOTP({ secret }).generate({ timestamp: Date.now() + ms }))

  t.equal((await ada.post(`${MFA}/authenticator`, { code: 'abcdef' })).statusCode, 400)
  const recovery = textOf(await ada.post(`${MFA}/authenticator`, { code: now })).match(/\b[a-z2-9]{5}-[a-z2-9]{5}\b/g)
  t.equal(recovery.length, 10)

  const statuses = async (...codes) => {
    const browsers = await Promise.all(codes.map(() => halfwayIn(ada)))
    return (await Promise.all(browsers.map((each, index) => enter(each, codes[index]))))
      .map((each) => each.statusCode)
      .sort()
  }
  t.same(await statuses(now), [401])
  t.same(await statuses(next, next), [200, 401])
  t.same(await statuses(recovery[0].toUpperCase(), recovery[0]), [200, 401])
  await ada.post(`${MFA}/recovery-codes`)
  t.same(await statuses(recovery[1]), [401])
})

t.test('texts go only to US and Canadian mobiles, within limits that spare sign-in', async (t) => {
  const [ada, stranger] = [await memberWithPhone(), await joinAsMember(shop)]
  t.match(textOf(await propose(stranger, '555-0123')), 'Please enter a 10-digit phone number.')
  for (const number of ['+44 7400 123456', '876-210-1234', '900-234-5678']) {
    t.match(textOf(await propose(stranger, number)), 'only text US and Canadian', number)
  }
  for (let sent = 1; sent < 5; sent += 1) await propose(stranger, ada.phone)
  t.equal((await propose(stranger, ada.phone)).statusCode, 429)
  t.equal((await halfwayIn(ada)).answer.mfaChallengeMethods[0].phoneSmsState, 'sent')

  await shop.passMinutes(25 * 60)
  await shop.set({ smsDailyCeiling: 2 })
  await propose(stranger, newPhone())
  const unsent = newPhone()
  t.match(textOf(await propose(stranger, unsent)), "can't send text messages")
  t.same(await inboxOf(shop, unsent), [])
  t.equal((await halfwayIn(ada)).answer.mfaChallengeMethods[0].phoneSmsState, 'sent')
  t.equal((await halfwayIn(ada)).answer.mfaChallengeMethods[0].phoneSmsState, 'unavailable')
})

t.test('in live mode, texts go through Twilio', async (t) => {
  const twilio = await new TwilioStandIn().start()
  t.teardown(() => twilio.stop())

  const live = await openShop(t, { DEMITASSE_MODE: 'live' })
  const isText = eq(jobs.kind, sendTextJob.kind)
  const textJobs = () => live.deps.db.read.select().from(jobs).where(isText)
  async function runTextsNow() {
    await live.deps.db.tx((tx) => tx.update(jobs).set({ runAt: 0 }).where(isText))
    await live.runJobs()
  }
  const ada = await joinAsMember(live)
  t.match(textOf(await propose(ada, '2125550123')), "can't send text messages", 'until it is set up')

  await live.set(twilio.settings)
  twilio.fail(/Messages/, 'unheard')
  twilio.refuseWith(/Messages/, twilioError(503, 20503), 1)
  twilio.refuseWith(/Messages/, twilioError(429, 20429), 1)
  await propose(ada, '2125550123')
  for (let run = 0; run < 5; run += 1) await runTextsNow()
  t.equal(twilio.requests.length, 4, 'three failures are retried')
  const [{ form }] = twilio.sent
  t.match(form, {
    To: '+12125550123',
    From: '+12125550100',
    Body: /^\d{6} is your Demitasse code/,
    ValidityPeriod: /^5\d\d$/,
  })
  t.match(textOf(await ada.post(`${MFA}/enter-code`, { code: form.Body.slice(0, 6) })), 'Save your recovery codes')

  await live.set({ twilioFrom: `MG${'1'.repeat(32)}` })
  twilio.refuseWith(/Messages/, twilioError(400, 21610, 'Attempt to send to unsubscribed recipient +12125550123'), 1)
  await signIn(live.visitor(), ada.member.email)
  await runTextsNow()
  await runTextsNow()
  t.match(twilio.exchanges.slice(3), { length: 1, 0: { body: /MessagingServiceSid=MG/ } })
  t.match(await textJobs(), [{ status: 'failed', lastError: 'Twilio answered 400, error 21610' }])
  t.notMatch(live.logs.join(''), '2125550123')
})
