// Sends a live shop's mail through a real mailpit, which must be on PATH, with a password.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { readChecklist } from '#modules/operations'
import { buy, wish } from '../support/gifts.js'
import { openLiveShop } from '../support/providers/live-shop.js'
import { freePort } from '../support/server.js'

t.setTimeout(120_000)

t.test('gifts and receipts arrive, and wait out a refused relay', async (t) => {
  const [smtpPort, webPort] = [await freePort(), await freePort()]
  const listening = ['--smtp', `127.0.0.1:${smtpPort}`, '--listen', `127.0.0.1:${webPort}`]
  const quiet = ['--disable-version-check', '--smtp-disable-rdns']
  const mailpit = spawn('mailpit', [...listening, ...quiet, '--enable-chaos', '--smtp-auth-allow-insecure'], {
    env: { ...process.env, MP_SMTP_AUTH: 'shop:stamp' },
    stdio: 'ignore',
  })
  await once(mailpit, 'spawn')
  t.teardown(() => mailpit.kill())
  const ask = async (path, options) => (await fetch(`http://127.0.0.1:${webPort}/api/v1/${path}`, options)).json()
  while (!(await ask('messages').catch(() => false))) await sleep(100)
  const refuseRecipients = (ErrorCode, Probability) =>
    ask('chaos', { method: 'PUT', body: JSON.stringify({ Recipient: { ErrorCode, Probability } }) })

  const smtp = { smtpHost: '127.0.0.1', smtpPort, smtpSecurity: 'none', smtpUser: 'shop', smtpPassword: 'stamp' }
  const shop = await openLiveShop(t, { ...smtp, mailFrom: 'hello@coffee.example', brandName: 'Café Crème' })
  const standing = async () => (await readChecklist(shop.deps)).providers.smtp

  await refuseRecipients(554, 100)
  const gift = wish({ recipientEmail: 'robin@example.com', message: 'Merci, <b>Zoë</b> ☕\n.\nÀ bientôt' })
  const bought = await buy(shop.visitor(), [gift], { paymentInstrumentToken: shop.stripe.tokenize() })
  t.equal(bought.statusCode, 200)
  await shop.runJobs()
  t.match([await ask('messages'), await standing()], [{ total: 0 }, { state: 'failed', reason: '554' }])

  await refuseRecipients(554, 0)
  await shop.pass(60)
  const { messages } = await ask('messages')
  t.same(messages.map(({ To }) => To[0].Address).sort(), ['robin@example.com', 'sam@example.com'])
  const { ID } = messages.find(({ To }) => To[0].Address === 'robin@example.com')
  t.match(await ask(`message/${ID}`), {
    From: { Name: 'Café Crème', Address: 'hello@coffee.example' },
    Text: /Merci, <b>Zoë<\/b> ☕\s+\.\s+À bientôt.*\/gift\/claim\//s,
    HTML: /Merci, &lt;b&gt;Zoë&lt;\/b&gt; ☕/,
  })
})
