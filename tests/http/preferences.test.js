import { and, eq, inArray } from 'drizzle-orm'
import t from 'tap'
import { members } from '#modules/identity/accounts/tables'
import { readPreferences, sendNewsletter } from '#modules/marketing'
import { choices } from '#modules/marketing/preferences/tables'
import { deleteAccount, joinAsMember } from '../support/members.js'
import { rerunMigration } from '../support/migrations.js'
import { openShop } from '../support/shop.js'
import { startSmtp } from '../support/smtp.js'
import { hiddenFieldsOf, textOf } from '../support/visitor.js'

const PREFERENCES = '/account/settings/communication-preferences'

const confirmEveryone = (shop) => shop.deps.db.tx((tx) => tx.update(members).set({ emailConfirmed: true }))

async function runJobsToTheEnd(shop) {
  await shop.runJobs()
  await shop.passMinutes(1)
  await shop.runJobs()
}

/** Sends one from the console, twice over as a double click would, and gives what each address got. */
async function mail(shop, topic, subject) {
  const owner = await shop.signInStaff()
  const form = { ...hiddenFieldsOf((await owner.get('/admin/newsletters')).body), topic, subject, text: 'Come in.' }
  await Promise.all([owner.post('/admin/newsletters', form), owner.post('/admin/newsletters', form)])
  await runJobsToTheEnd(shop)
  return (await owner.get('/sandbox/messages')).json().messages.filter((message) => message.subject === subject)
}

t.test('a newsletter reaches those who chose its topic, once, until they unsubscribe', async (t) => {
  const shop = await openShop(t)
  const [keen] = [await joinAsMember(shop, { emailAddress: 'keen@example.com' }), await joinAsMember(shop)]
  await keen.post(PREFERENCES, { general: 'on', personalized: 'on' })
  await confirmEveryone(shop)
  await joinAsMember(shop, { receiveGeneralEmailCommunications: true })
  const guest = shop.visitor()
  for (const [email, marketingOptIn] of [
    ['yes@example.com', true],
    ['yes@example.com', true],
    ['no@example.com', false],
  ]) {
    await guest.submit(await guest.price([{ sku: 'CROISSANT' }]), { guest: { firstName: 'G', email, marketingOptIn } })
  }

  const first = await mail(shop, 'general', 'First')
  t.same(first.map(({ to }) => to).sort(), ['keen@example.com', 'yes@example.com'])
  t.match(first[0].text, /advertisement from Demitasse, 1 Sample Street/)

  const paths = first.map(({ text }) => /\/unsubscribe\/[\w-]+/.exec(text)[0])
  for (const path of paths) t.match(await shop.visitor().read(path), /Stop promotional emails\?/)
  t.equal((await mail(shop, 'general', 'Second')).length, 2, 'opening the link changes nothing')
  for (const path of paths)
    t.equal((await shop.visitor().post(path)).headers.location, '/unsubscribe/complete?success=true&type=promotional')
  t.same(await mail(shop, 'general', 'Third'), [])
  t.same(await mail(shop, 'personalized', 'Fourth'), [], 'personalized offers are promotional too')

  t.match(textOf(await guest.follow(guest.post('/unsubscribe/forged'))), /Can't unsubscribe.*Change your preferences/)
})

t.test("a guest's unsubscribe link still works once they have joined", async (t) => {
  const shop = await openShop(t)
  const [guest, email] = [shop.visitor(), 'sam@example.com']
  await guest.submit(await guest.price([{ sku: 'CROISSANT' }]), {
    guest: { firstName: 'G', email, marketingOptIn: true },
  })
  const [{ text }] = await mail(shop, 'general', 'First')
  await joinAsMember(shop, { emailAddress: email, receiveGeneralEmailCommunications: true })
  await confirmEveryone(shop)
  await guest.post(/\/unsubscribe\/[\w-]+/.exec(text)[0])
  t.same(await mail(shop, 'general', 'Second'), [])
})

t.test('a request not to share outlasts the account', async (t) => {
  const shop = await openShop(t)
  const ada = await joinAsMember(shop)
  await shop.visitor().post('/personal-information', { email: ada.member.email })
  await deleteAccount(ada)
  const { member } = await joinAsMember(shop, { emailAddress: ada.member.email })
  t.has(await readPreferences(shop.deps, member), { sharing: false })
})

t.test('upgrading stops personalized offers for those who had unsubscribed', async (t) => {
  const shop = await openShop(t)
  const [left, chose] = [await joinAsMember(shop), await joinAsMember(shop)]
  await chose.post(PREFERENCES, { personalized: 'on' })
  await left.post(PREFERENCES, { general: 'on', personalized: 'on' })
  await shop.deps.db.tx((tx) =>
    tx
      .update(choices)
      .set({ isAllowed: false, answeredAt: Date.now() + 60_000 })
      .where(and(eq(choices.subject, left.member.id), inArray(choices.question, ['brand', 'general']))),
  )
  await rerunMigration(shop, 'unsubscribed-from-everything')
  await confirmEveryone(shop)
  t.match(await mail(shop, 'personalized', 'For you'), { length: 1, 0: { to: chose.member.email } })
})

t.test('marketing email unsubscribes in one click, as a mail program sends it', async (t) => {
  const smtp = await startSmtp(t)
  const shop = await openShop(t, { DEMITASSE_MODE: 'live', PUBLIC_URL: 'https://coffee.example' })
  const { member } = await joinAsMember(shop, { receiveGeneralEmailCommunications: true })
  await confirmEveryone(shop)
  const newsletter = { id: 'n1', topic: 'general', subject: 'News', text: 'Hello', author: 'test' }
  t.equal((await sendNewsletter(shop.deps, newsletter)).error.code, 'POSTAL_ADDRESS_NEEDED')

  await shop.set({ ...smtp.settings, postalAddress: '1 Test Street' })
  await sendNewsletter(shop.deps, newsletter)
  await shop.runJobs()
  const { headers } = smtp.received.find(({ subject }) => subject === 'News')
  const header = (name) => headers.find(({ key }) => key === name).value
  t.equal(header('list-unsubscribe-post'), 'List-Unsubscribe=One-Click')

  const payload = new FormData()
  payload.set('List-Unsubscribe', 'One-Click')
  const path = /^<https:\/\/coffee\.example(\S+)>$/.exec(header('list-unsubscribe'))[1]
  const answer = await shop.visitor().send('POST', path, { payload, headers: { origin: 'https://mail.example' } })
  t.equal(answer.statusCode, 200)
  t.equal((await readPreferences(shop.deps, member)).general, false)
})

t.test('do-not-share answers alike for any address, and holds for a later account', async (t) => {
  const shop = await openShop(t)
  const known = await joinAsMember(shop, { receivePersonalizedEmailCommunications: true })
  const submit = (email) => shop.visitor().post('/personal-information', { email })

  for (const email of [known.member.email.toUpperCase(), 'later@example.com']) {
    t.equal((await submit(email)).headers.location, '/personal-information/confirmation')
  }
  t.equal((await submit('not an address')).statusCode, 422)
  const later = await joinAsMember(shop, { emailAddress: 'later@example.com' })
  t.match(await readPreferences(shop.deps, known.member), { sharing: false, personalized: false })
  t.match(await readPreferences(shop.deps, later.member), { sharing: false })

  t.equal((await known.get('/personal-information')).headers.location, '/account/settings/privacy')
  t.match(await shop.visitor().read('/personal-information'), /Submit Cookie preferences/)
  t.notMatch(await known.read('/personal-information?platform=ios'), /Submit Cookie preferences/)
})

t.test('Global Privacy Control and a refused cookie are honoured', async (t) => {
  const shop = await openShop(t)
  const ada = await joinAsMember(shop)
  t.equal((await readPreferences(shop.deps, ada.member)).sharing, true)
  await ada.get('/menu', { 'sec-gpc': '1' })
  t.equal((await readPreferences(shop.deps, ada.member)).sharing, false)
  t.match((await ada.get('/.well-known/gpc.json')).json(), { gpc: true })

  const visitor = shop.visitor()
  const isMeasured = async () =>
    /<input[^>]*id="measurement"[^>]*checked/.test((await visitor.get('/cookie-preferences')).body)
  t.equal(await isMeasured(), true)
  await visitor.post('/cookie-preferences')
  t.equal(await isMeasured(), false)
})

t.test("a partner number is checked against the operator's list, and serves one member", async (t) => {
  const shop = await openShop(t, { RATE_LIMITS: 'on' })
  const owner = await shop.signInStaff()
  const [ada, bob] = [await joinAsMember(shop), await joinAsMember(shop)]
  const claim = async (member, partnerNumber) =>
    textOf(await member.follow(member.post('/account/personal/partner', { partnerNumber })))

  t.match(
    textOf(await owner.post('/admin/employees', { numbers: 'E1\n1.23E+15' })),
    /“1.23E\+15” isn't an employee number/,
  )
  t.match(
    textOf(await owner.follow(owner.post('/admin/employees', { numbers: ' e100\r\n007\r\n\r\nE100' }))),
    /2 new numbers added/,
  )

  t.match(await claim(ada, 'e100 '), /Your partner number is E100/)
  t.match(await claim(ada, 'E1'), /isn't on our list.*Your partner number is E100/)
  t.match(await owner.read('/admin/employees'), `E100 ${ada.member.email}`)
  for (let n = 0; n < 5; n++) t.match(await claim(bob, 'E100'), /isn't on our list, or is in use/)
  t.notMatch(await claim(bob, '007'), /Your partner number is/, 'guessing has a limit')

  await owner.post('/admin/employees/remove', { number: 'E100' })
  t.notMatch(await ada.read('/account/personal/partner'), /E100/)
})
