import assert from 'node:assert/strict'
import t from 'tap'
import { exportAccount } from '#modules/identity'
import { listCards, newCard } from '#modules/stored-value'
import { cards } from '#modules/stored-value/cards/tables'
import { PASSWORD } from '../support/installation.js'
import { ageSessions, inboxOf, isSignedIn, joinAsMember, lastCode, lastLink, signIn } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const shop = await openShop(t)

const APPLICANT = { firstName: 'Grace', lastName: 'Hopper', password: PASSWORD, termsAndConditions: true }
const create = (fields) =>
  shop
    .visitor()
    .json('POST', '/apiproxy/v1/account/create', { ...APPLICANT, emailAddress: 'grace.h@example.com', ...fields })
const signInForm = (visitor, username, query = '', fields = {}) =>
  visitor.post(`/account/signin${query}`, { username, password: PASSWORD, ...fields })
const stored = (id) => exportAccount(shop.deps.db.read, id)

t.test('joining names the field that is wrong', async (t) => {
  const refusals = [
    [{ firstName: ' ' }, 'firstName', /first name/],
    [{ lastName: undefined }, 'lastName', /last name/],
    [{ emailAddress: 'grace' }, 'emailAddress', /valid email/],
    [{ emailAddress: ' Member@Example.com ' }, 'emailAddress', 'Email address is not available.'],
    [{ termsAndConditions: false }, 'termsAndConditions', 'Please agree to the Terms of Use'],
    [{ password: '' }, 'password', 'Add password'],
    [{ password: '☕☕🥐🥐🍩🍩🫖' }, 'password', /at least 8/],
    [{ password: 'x'.repeat(129) }, 'password', /at most 128/],
    [{ password: 'Password123' }, 'password', /too common/],
    [{ password: 'Demitasse2027!' }, 'password', /built from/],
    [{ password: 'grace.h@example.com' }, 'password', /built from/],
    [{ cardRewards: 'registerCard' }, 'registerCardNumber', 'A valid Demitasse card number has 16 digits.'],
    [{ registerCardNumber: '1'.repeat(16), registerCardPin: '12' }, 'registerCardPin', /8 digits/],
  ]
  for (const [fields, field, message] of refusals) {
    const response = await create(fields)
    t.match([response.statusCode, response.json()], [400, { type: 'validation', field, message }])
  }
})

t.test('the form keeps what was typed, but not the password', async (t) => {
  const fields = { firstName: '<b>Grace', emailAddress: 'kept@example.com', password: 'a secret of mine' }
  const { body, statusCode } = await shop.visitor().post('/account/create', fields)
  t.equal(statusCode, 400)
  t.match(body, 'value="&lt;b&gt;Grace"')
  t.match(body, 'value="kept@example.com"')
  t.notMatch(body, 'a secret of mine')
})

t.test('two people who claim one address at once make one account', async (t) => {
  const answers = await Promise.all([1, 2, 3].map(() => create({ emailAddress: 'race@example.com' })))
  t.same(answers.map(({ statusCode }) => statusCode).sort(), [200, 400, 400])
})

t.test('settings decide what joining asks for, and Canada gets no ticked boxes', async (t) => {
  await shop.set({ lastNameOptional: true, storageConsentRequired: true, emailOptInsChecked: true })
  t.teardown(() => shop.set({ lastNameOptional: false, storageConsentRequired: false, emailOptInsChecked: false }))
  t.match((await create({ lastName: '' })).json(), { field: 'storageConsent' })
  t.match((await shop.visitor().get('/account/create')).body, 'checked=""')
  t.notMatch((await shop.visitor().get('/account/create', { 'accept-language': 'fr-CA' })).body, 'checked=""')

  const optedIn = { lastName: '', storageConsent: true, receiveDemitasseEmailCommunications: true, country: 'CA' }
  const chose = await joinAsMember(shop, optedIn)
  const didNot = await joinAsMember(shop, { ...optedIn, preTicked: 'on' })
  t.same((await stored(chose.member.id)).emailOptInsAtJoining, { brand: true, general: false, personalized: false })
  t.equal((await stored(didNot.member.id)).emailOptInsAtJoining.brand, false)
})

t.test('a new member gets a digital card, registers their own, or keeps the account if that fails', async (t) => {
  const cardsOf = ({ member }) => listCards(shop.deps, member)
  t.equal((await cardsOf(await joinAsMember(shop, { cardRewards: 'digitalCard' }))).length, 1)

  const plastic = newCard(shop.deps, 'USD')
  await shop.deps.db.tx((tx) => tx.insert(cards).values(plastic))
  const card = { registerCardNumber: plastic.number, registerCardPin: shop.deps.secrets.unseal(plastic.sealedPin) }
  t.match(await cardsOf(await joinAsMember(shop, card)), [{ cardNumber: plastic.number }])
  t.match((await create({ ...card, emailAddress: 'late@example.com' })).json(), {
    type: 'card-registration',
    errorCode: '122000',
  })

  const mistyped = shop.visitor()
  const form = { ...APPLICANT, ...card, emailAddress: 'typo@example.com', registerCardNumber: '1'.repeat(16) }
  const { headers } = await mistyped.post('/account/create', form)
  t.equal(headers.location, '/account/cards?mode=from_account_create&card_error=121000')
  t.ok(await isSignedIn(mistyped))

  const { secrets } = shop.deps
  const { seal } = secrets
  t.teardown(() => Object.assign(secrets, { seal }))
  secrets.seal = (text) => (/^\d{8}$/.test(text) ? assert.fail('No security code can be kept') : seal(text))
  const digital = { ...APPLICANT, cardRewards: 'digitalCard' }
  t.match((await create({ ...digital, emailAddress: 'unlucky@example.com' })).json(), {
    cardType: 'digital',
    errorCode: 'DIGITAL_CARD_PROVISION_ERROR',
  })
  const unlucky = shop.visitor()
  t.match(
    textOf(await unlucky.follow(unlucky.post('/account/create', { ...digital, emailAddress: 'again@example.com' }))),
    'Please try another card.',
  )
  t.ok(await isSignedIn(unlucky))
  t.equal((await mistyped.get('/account/create/partial-success/other')).statusCode, 404)
})

t.test("a confirmation link works once, and needs the password in someone else's browser", async (t) => {
  const ada = await joinAsMember(shop)
  const link = await lastLink(shop, ada.member.email, '/account/confirm-email')
  t.match(await shop.visitor().read(link), 'Did you create an account')
  t.match(await ada.read('/account/for-you'), 'Please confirm')
  t.match(await ada.read(link), 'Your email is confirmed')
  t.notMatch(await ada.read('/account/for-you'), 'Please confirm')
  t.match(textOf(await shop.visitor().post(link)), 'That link has expired')
})

t.test('sign-in answers alike for known and unknown addresses', async (t) => {
  const known = await signIn(shop.visitor(), 'member@example.com', 'not the password')
  const unknown = await signIn(shop.visitor(), 'nobody@example.com', 'not the password')
  t.same([known.statusCode, known.body], [401, unknown.body])
  t.match(
    textOf(await shop.visitor().post('/account/signin', {})),
    /unsuccessful.*Enter an email\/username.*Enter a password/,
  )
})

t.test('a return URL is a path of this site', async (t) => {
  const landing = async (url) =>
    (await signInForm(shop.visitor(), ' MEMBER@example.com', `?returnUrl=${encodeURIComponent(url)}`)).headers.location
  t.equal(await landing('/menu/cart?x=1'), '/menu/cart?x=1')
  for (const url of [
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
    'https://other.example',
    '/account/signout',
  ]) {
    t.equal(await landing(url), '/account/for-you', url)
  }
  t.equal((await shop.visitor().get('/account/signout?returnUrl=//other.example')).headers.location, '/')
})

t.test('the heading says what the member came for', async (t) => {
  const heading = (url) => shop.visitor().read(`/account/signin?returnUrl=${url}`)
  t.match(await heading('/rewards/promo/redeem'), 'Sign in to redeem your code')
  t.match(await heading('/rewards/partnerships/marriottbonvoy/redirect'), 'link Demitasse and Marriott Bonvoy')
  t.match(await heading('/rewards/partnerships/marriottbonvoy/unlink'), 'Sign in to unlink Marriott Bonvoy')
  await shop.set({ enableMarriott: false, airlinePartnerName: 'Kestrel Air', loyaltyPrograms: ['delta', 'tdBank'] })
  t.match(await heading('/rewards/partnerships/marriottbonvoy/redirect'), 'Sign in or create an account')
  t.match(await heading('/rewards/partnerships/deltaskymiles/redirect'), 'link Demitasse and Kestrel Air')
  t.match(await heading('/rewards/partnerships/tdbank/redirect'), 'link Demitasse and TD Bank')
  t.match(await heading('/rewards/partnerships/tdbank/unlink'), 'Sign in to unlink TD Bank')
  t.match(await heading('/rewards/partnerships/aeroplan/redirect'), 'Sign in or create an account')
})

t.test('only a remembered session outlasts the browser, an idle hour and the sign-in page', async (t) => {
  const { member } = await joinAsMember(shop)
  const [kept, brief, idle] = [shop.visitor(), shop.visitor(), shop.visitor()]
  const expiryOf = ({ cookies }) => cookies.find(({ name }) => name === 'session').expires
  await brief.chooseStore()
  t.ok(expiryOf(await signInForm(kept, member.email, '', { rememberMe: 'on' })))
  t.notOk(expiryOf(await signInForm(brief, member.email)))

  t.equal((await kept.get('/account/signin?returnUrl=/menu')).headers.location, '/menu')
  t.equal((await brief.get('/account/signin')).statusCode, 303)
  t.ok(await isSignedIn(brief))

  await signInForm(idle, member.email)
  await ageSessions(shop, { member }, 61)
  t.same([await isSignedIn(kept), await isSignedIn(idle)], [true, false])
})

t.test('signing in changes the session id, and signing out is final', async (t) => {
  const ada = shop.visitor()
  const copy = () => Object.assign(shop.visitor(), { cookies: { ...ada.cookies } })
  await ada.chooseStore()
  const before = copy()
  await signIn(ada, 'member@example.com')
  t.notOk(await isSignedIn(before))

  await ada.get('/account/signout', { 'sec-fetch-site': 'cross-site' })
  await ada.get('/account/signout', { referer: 'https://elsewhere.example/' })
  t.ok(await isSignedIn(ada), "another site's link only asks")

  const slow = copy()
  const [, out] = await Promise.all([slow.get('/account/settings/mfa/authenticator'), ada.post('/account/signout')])
  t.equal(out.headers['clear-site-data'], '"storage"')
  t.same([await isSignedIn(ada), await isSignedIn(slow)], [false, false])
})

t.test("a guest's cart joins the member's, and stays theirs", async (t) => {
  const countOf = async (visitor) => Number(/Cart, (\d+) item/.exec((await visitor.get('/')).body)[1])
  const ada = await joinAsMember(shop)
  await ada.chooseStore()
  await ada.addLatte()
  const guest = shop.visitor()
  await guest.chooseStore()
  await guest.addLatte()
  await guest.addLatte()
  await signIn(guest, ada.member.email)
  t.equal(await countOf(guest), 2, 'the larger quantity, not the sum')

  await signIn(guest, (await joinAsMember(shop)).member.email)
  t.same([await countOf(guest), await countOf(ada)], [0, 2])
})

t.test('guarded pages ask for the password again after ten minutes, and come back', async (t) => {
  const ada = await joinAsMember(shop)
  await ageSessions(shop, ada)
  const { location } = (await ada.get('/account/settings/password')).headers
  t.equal(location, '/account/reauthenticate?returnUrl=%2Faccount%2Fsettings%2Fpassword')
  const call = await ada.json('POST', '/apiproxy/v1/account/passkeys/create', {})
  t.match([call.statusCode, call.json()], [401, { error: { code: 'REAUTHENTICATION_REQUIRED' } }])

  t.equal((await ada.post(location, { password: 'a wrong guess' })).statusCode, 400)
  t.equal((await ada.post(location, { password: PASSWORD })).headers.location, '/account/settings/password')
  t.equal((await ada.get('/account/settings/password')).statusCode, 200)
})

t.test('an email changes by a code to the new address, and the old one is told', async (t) => {
  const ada = await joinAsMember(shop)
  const oldLink = await lastLink(shop, ada.member.email, '/account/confirm-email')
  const propose = (emailAddress) => ada.post('/account/settings/edit-email', { emailAddress })
  const enter = (code) => ada.post('/account/settings/edit-email/enter-code', { code })
  t.match(textOf(await propose('member@example.com')), 'Email address is not available.')

  await propose('Moved@example.com')
  t.match(textOf(await enter('12345')), 'The code you entered is not valid.')
  t.equal((await enter(await lastCode(shop, 'moved@example.com'))).headers.location, '/account/settings')

  t.match(await stored(ada.member.id), { email: 'moved@example.com', emailConfirmed: true })
  t.match((await inboxOf(shop, ada.member.email))[0].text, 'now uses moved@example.com')
  t.equal((await ada.get(oldLink)).statusCode, 410)
  t.equal((await signIn(shop.visitor(), ada.member.email)).statusCode, 401)
})

t.test('of members who move to one address at once, one gets it and the others are told', async (t) => {
  const movers = []
  for (let count = 0; count < 4; count++) {
    const member = await joinAsMember(shop)
    await member.post('/account/settings/edit-email', { emailAddress: 'wanted@example.com' })
    movers.push([member, await lastCode(shop, 'wanted@example.com')])
  }
  const answers = await Promise.all(
    movers.map(([member, code]) => member.post('/account/settings/edit-email/enter-code', { code })),
  )
  const outcomes = answers.map((answer) => answer.headers.location ?? /not available/.exec(textOf(answer))?.[0])
  t.same(outcomes.sort(), ['/account/settings', ...Array(3).fill('not available')])
})

t.test("the member's home greets them by their store's clock, beside their card", async (t) => {
  const ada = await joinAsMember(shop, { cardRewards: 'digitalCard' })
  t.match(await ada.read('/account/for-you'), /Good morning, Ada.*\$0\.00.*Pay in store/)
  await ada.chooseStore()
  t.match(await ada.read('/account/for-you'), 'Good morning, Ada')
  await shop.passMinutes(7 * 60)
  t.match(await ada.read('/account/for-you'), 'Good evening, Ada')
})

t.test('a birthday is optional, and must be a real day', async (t) => {
  const ada = await joinAsMember(shop)
  const save = (birthMonth, birthDay) =>
    ada.post('/account/profile', { firstName: 'Augusta', lastName: 'King', birthMonth, birthDay })
  t.match(textOf(await save('02', '30')), 'Choose a month and a day')
  t.equal((await save('', '3')).statusCode, 400)
  t.match(textOf(await ada.follow(save('02', '29'))), 'Augusta King · February 29')
  t.match(textOf(await ada.follow(save('', ''))), 'No birthday yet')
})

t.test("a member ends their own sessions, and nobody else's", async (t) => {
  const [ada, stranger] = [await joinAsMember(shop), await joinAsMember(shop)]
  const [laptop, phone] = [shop.visitor(), shop.visitor()]
  await signIn(laptop, ada.member.email)
  const agent = { 'user-agent': 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1' }
  await phone.post('/account/signin', { username: ada.member.email, password: PASSWORD }, agent)
  const page = await ada.get('/account/settings/sessions')
  t.match(textOf(page), 'Safari on iPhone')

  const [id] = /ses_\w+/.exec(page.body)
  await stranger.post('/account/settings/sessions', { id })
  t.ok(await isSignedIn(phone))
  await ada.post('/account/settings/sessions', { id })
  t.same([await isSignedIn(phone), await isSignedIn(laptop)], [false, true])
  await ada.post('/account/settings/sessions')
  t.same([await isSignedIn(laptop), await isSignedIn(ada)], [false, true])
})
