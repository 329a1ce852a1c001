import t from 'tap'
import { toCsv } from '#modules/exchange'
import { findMemberByEmail } from '#modules/identity'
import { changeSettings, mailerFor, readSettings } from '#modules/settings'
import { isEmail } from '#platform/email-address'
import { exportOf, openChain } from '../support/imports.js'
import { demitasse, newInstallation } from '../support/installation.js'
import { joinAsMember, signIn } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { startSmtp } from '../support/smtp.js'

const shop = await openShop(t)

/** As typed, and as stored. */
const ADDRESSES = [
  ['Pat&Kim@Example.com', 'pat&kim@example.com'],
  ['=a/b{1}#@example.com', '=a/b{1}#@example.com'],
  ['+tag@example.com', '+tag@example.com'],
  ['O’Brien@example.com', "o'brien@example.com"],
  ['Jose\u0301@example.com', 'josé@example.com'],
  ['jose@example.com', 'jose@example.com'],
  ['ana@Café.example', 'ana@xn--caf-dma.example'],
  ['ivan@пример.рф', 'ivan@xn--e1afmkfd.xn--p1ai'],
]

t.test('whoever can join can sign in, either way of writing it, and comes through an export', async (t) => {
  for (const [typed, stored] of ADDRESSES) {
    await joinAsMember(shop, { emailAddress: typed })
    t.equal((await findMemberByEmail(shop.deps.db.read, typed)).email, stored)
  }
  for (const address of ADDRESSES[6]) t.equal((await signIn(shop.visitor(), address)).statusCode, 200, address)

  const elsewhere = await openChain(t)
  t.same((await elsewhere.load('members', toCsv(await exportOf(shop.deps, 'members')))).skipped, [])
  const arrived = (await exportOf(elsewhere.deps, 'members')).rows.map(({ email }) => email)
  t.same(
    ADDRESSES.filter(([, stored]) => !arrived.includes(stored)),
    [],
  )
  t.has(await elsewhere.load('members', `email\n${ADDRESSES.map(([typed]) => typed).join('\n')}`), { created: 0 })
})

t.test('an owner, a sender and a guest have the same rule', async (t) => {
  const { env, remove } = await newInstallation({ DEMITASSE_MODE: 'live' })
  t.teardown(remove)
  const { json } = await demitasse(env, 'init', '--brand', 'Kiln', '--email', 'Pat&Kim@Café.example', '--json')
  t.equal(json.owner, 'pat&kim@xn--caf-dma.example')
  t.ok((await changeSettings(shop.deps, { mailFrom: 'pat&kim@example.com' }, 'test')).ok)

  const guest = shop.visitor()
  const contact = { firstName: 'José', email: 'José@example.com' }
  t.notOk((await guest.submit(await guest.price([{ sku: 'LATTE-12' }]), { guest: contact })).error)
  t.notMatch((await guest.get('/account/create')).body, 'type="email"', 'which a browser would refuse josé in')
})

t.test('what could not be one mailbox is refused', async (t) => {
  const wrong = [
    'pat',
    'pat@example',
    'a b@example.com',
    'a@b.com,c@d.com',
    'a@b.com\nbcc:c@d.com',
    'a@é.com/x',
    '<a@b.com>',
  ]
  t.same([...wrong, 'a＠b.com@c.com', `${'a'.repeat(250)}@b.com`].filter(isEmail), [])
})

t.test('an address in any script gets its mail, and a server that cannot take it raises no alarm', async (t) => {
  const smtp = await startSmtp(t)
  await shop.set(smtp.settings)
  const mailer = mailerFor({ ...shop.deps, sandbox: undefined }, await readSettings(shop.deps))
  const email = { to: 'josé@example.com', subject: 'Hello', text: 'Hello' }
  await mailer.send(email)
  t.same(smtp.received[0].recipients, ['josé@example.com'])
  smtp.refusals.push('553 5.6.7 Non-ASCII addresses not permitted')
  await t.rejects(mailer.send(email), /refused the recipient/)
})
