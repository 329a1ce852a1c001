import { request } from 'undici'
import { PermanentFailure } from '../../jobs/queue.js'
import type { Texter } from './texter.js'

interface TwilioAccount {
  apiUrl: string
  accountSid: string
  authToken: string
  /** A number, or the SID of a messaging service. */
  from: string
}

const TIMEOUT_MS = 15_000

/** Twilio has no idempotency key, so a retry after a lost answer may send the same code twice. That does no harm. */
export function createTwilioTexter({ apiUrl, accountSid, authToken, from }: TwilioAccount): Texter {
  const account = `${apiUrl}/2010-04-01/Accounts/${accountSid}`
  const authorization = `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}`
  return {
    async verify() {
      const signal = AbortSignal.timeout(TIMEOUT_MS)
      const { statusCode, body } = await request(`${account}.json`, { headers: { authorization }, signal })
      const status = /"status":\s*"(\w+)"/.exec(await body.text())?.[1]
      if (statusCode !== 200) throw new Error(`Twilio answered ${statusCode}`)
      if (status !== 'active') throw new Error(`The Twilio account is ${status ?? 'not active'}`)
    },
    async send({ to, text, validSeconds }) {
      const form = new URLSearchParams({ To: to, Body: text, ValidityPeriod: String(validSeconds) })
      form.set(from.startsWith('MG') ? 'MessagingServiceSid' : 'From', from)

      const { statusCode, body } = await request(`${account}/Messages.json`, {
        method: 'POST',
        headers: {
          authorization,
          'content-type': 'application/x-www-form-urlencoded',
        },
        body: form.toString(),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      })
      const answer = await body.text()
      if (statusCode < 300) return

      // Twilio's own wording quotes the number, so only its error code reaches the log.
      const reason = `Twilio answered ${statusCode}, code ${/"code":\s*(\d+)/.exec(answer)?.[1] ?? 'unknown'}`
      // A 400 is about this message, such as a recipient who sent STOP. The rest may pass, or wait for the operator.
      throw statusCode === 400 ? new PermanentFailure(reason) : new Error(reason)
    },
  }
}
