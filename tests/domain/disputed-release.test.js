import { eq } from 'drizzle-orm'
import t from 'tap'
import { payments } from '#modules/payments/purchases/tables'
import { demitasse, newInstallation } from '../support/installation.js'
import { signIn } from '../support/members.js'
import { FIXTURE_KEY, FIXTURES } from '../support/sample-books.js'
import { openShop } from '../support/shop.js'

// Of three $50 gifts, two were merged into a card that spent $20. Release 0.1.0 heard of their dispute and took $110
// of the $130 that was left, and the card was then reported lost.
t.test('a gift that release 0.1.0 voided becomes a whole dispute', async (t) => {
  const { env, remove } = await newInstallation({ SECRET_KEY: FIXTURE_KEY })
  t.match(await demitasse(env, 'restore', `${FIXTURES}/0.1.0-disputed.sqlite.gz`), { code: 0 })
  t.teardown(remove)
  const shop = await openShop(t, env)
  const { reference } = await shop.deps.db.read.select().from(payments).where(eq(payments.amountCents, 15_000)).get()
  await shop.deps.sandbox.processor.dispute(reference, 'open')
  const [owner, ada] = [await shop.signInStaff(), shop.visitor()]
  await signIn(ada, 'disputed@example.com')
  const balances = async () =>
    (await ada.get('/apiproxy/v1/account/cards')).json().cards.map((card) => card.balance.amount)

  t.same(await balances(), [2000])
  await shop.runJobs()
  t.match(await owner.read('/admin/disputes'), '$150.00')
  t.same([await balances(), await shop.auditProblems()], [[0], []])
  await owner.json('POST', `/sandbox/charges/${reference}/dispute`, { status: 'won' })
  t.same([await balances(), await shop.auditProblems()], [[8000], []])
})
