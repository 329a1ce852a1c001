import t from 'tap'
import { z } from 'zod'
import { readChecklist } from '#modules/operations'
import { enqueue, handle, jobType } from '#platform/jobs/queue'
import { jobs } from '#platform/jobs/tables'
import { runDueJobs } from '#platform/jobs/worker'
import { sendEmail } from '#server/send-email'
import { openShop } from '../support/shop.js'
import { NO_SUCH_USER, RELAY_DENIED, startSmtp } from '../support/smtp.js'

const letter = jobType('test.letter', z.string())
const handlers = [
  handle(letter, (deps, text) =>
    sendEmail(deps, { email: 'ada@example.com' }, () => ({
      subject: text,
      heading: text,
      blocks: [{ kind: 'button', label: 'Open', path: '/menu' }],
    })),
  ),
]

async function liveShopWithMail(t, changes, serverOptions) {
  const smtp = await startSmtp(t, serverOptions)
  const shop = await openShop(t, { DEMITASSE_MODE: 'live', PUBLIC_URL: 'https://coffee.example' })
  const { deps } = shop
  await shop.set({ ...smtp.settings, brandName: 'Café Crème', ...changes })

  async function work() {
    await deps.db.tx((tx) => tx.update(jobs).set({ runAt: 0 }))
    await runDueJobs(deps, handlers)
    return deps.db.read.select().from(jobs)
  }
  async function send(text) {
    await deps.db.tx((tx) => enqueue(deps, tx, letter, text))
    return work()
  }
  return { shop, smtp, send, work }
}

t.test('an email arrives branded, as HTML and text, and its words stay text', async (t) => {
  const { smtp, send } = await liveShopWithMail(t)
  t.same(await send('Hi <b>Zoë</b>\r\nBcc: other@example.com'), [])

  const [mail] = smtp.received
  t.same(
    [mail.from, mail.recipients, mail.bcc],
    [{ name: 'Café Crème', address: 'hello@coffee.example' }, ['ada@example.com'], undefined],
  )
  t.match(mail.html, /Café Crème.*Hi &lt;b&gt;Zoë&lt;\/b&gt;.*href="https:\/\/coffee.example\/menu"/s)
  t.match(mail.text, 'Open: https://coffee.example/menu')
  t.equal(mail.greeting, 'coffee.example')
})

t.test('only a refusal of the recipient is final', async (t) => {
  const { shop, smtp, send, work } = await liveShopWithMail(t)
  const standing = async () => (await readChecklist(shop.deps)).providers.smtp
  for (const reply of [
    '451 4.7.1 Greylisted',
    RELAY_DENIED,
    '550 relay not permitted',
    '550 5.1.0 <hello@coffee.example>: Sender address rejected: User unknown',
    '553 5.1.8 Domain does not exist',
    '530 5.7.0 Authentication required',
    '554 5.7.1 Client host blocked',
  ]) {
    smtp.refusals.push(reply)
    t.match(await send('first'), [{ status: 'waiting' }], reply)
    t.match(await standing(), reply < '5' ? { state: 'untested' } : { state: 'failed', reason: reply.slice(0, 9) })
    t.same([await work(), await standing()], [[], { state: 'untested' }], 'and it goes once that is mended')
  }
  t.equal(smtp.received.length, 7)

  for (const reply of [NO_SUCH_USER, '550 Unrouteable address', '550 5.1.1 <sender@example.com> is gone']) {
    smtp.refusals.push(reply)
    t.match(await send('second'), [{ status: 'failed', lastError: /refused the recipient: 550/ }], reply)
    await shop.deps.db.tx((tx) => tx.delete(jobs))
  }
  t.notMatch(shop.logs.join(), '@example.com')
})

t.test('mail waits while the settings are wrong, and goes once they are mended', async (t) => {
  const { shop, smtp, send, work } = await liveShopWithMail(t, { smtpHost: '' })
  t.match(await send('patient'), [{ status: 'waiting', lastError: /not set up/ }])
  await shop.set({ ...smtp.settings, smtpPassword: 'wrong' })
  t.match(await work(), [{ status: 'waiting', lastError: /535/ }])
  await shop.set(smtp.settings)
  t.same([await work(), smtp.received.length], [[], 1])
})

t.test('with STARTTLS chosen, nothing goes in the clear or to an untrusted certificate', async (t) => {
  for (const serverOptions of [{ disabledCommands: ['STARTTLS'] }, {}]) {
    const { smtp, send } = await liveShopWithMail(t, { smtpSecurity: 'starttls' }, serverOptions)
    t.match(await send('private'), [{ status: 'waiting', lastError: /STARTTLS|certificate/ }])
    t.same(smtp.received, [])
  }
})
