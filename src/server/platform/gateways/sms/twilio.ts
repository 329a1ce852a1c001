import { z } from 'zod'
import { PermanentFailure } from '../../jobs/queue.js'
import { exchange, formWithBasicAuth } from '../exchange.js'
import type { ProviderWatch } from '../watch.js'
import type { Texter } from './texter.js'

interface TwilioAccount {
  apiUrl: string
  accountSid: string
  authToken: string
  /** A number, or the SID of a messaging service. */
  from: string
  watch: ProviderWatch
}

const TIMEOUT_MS = 15_000

/** A number that is invalid, has sent STOP, is no mobile, or is off or unknown to its carrier; or a text that lapsed. */
const ABOUT_RECIPIENT = [21211, 21610, 21612, 21614, 30003, 30004, 30005, 30006, 30008, 30036]

const EXPLANATIONS: Record<number, string> = {
  30007: 'carriers filter these texts',
  30032: 'carriers block this toll-free number until it is verified',
  30034: 'carriers block this number until it is registered for A2P 10DLC',
}

const account = z.object({ status: z.string(), type: z.string().nullish() })
const message = z.object({
  sid: z.string(),
  status: z.string(),
  from: z.string().nullable(),
  messaging_service_sid: z.string().nullish(),
  error_code: z.int().nullable(),
})
type Message = z.output<typeof message>

/** Twilio's own wording quotes the number, so only its code is passed on. */
const describe = (code: number): string => [`error ${code}`, EXPLANATIONS[code]].filter(Boolean).join(': ')
const isFinal = ({ status }: Message): boolean => ['delivered', 'undelivered', 'failed'].includes(status)
const faultIn = ({ error_code: code }: Message) => (code && !ABOUT_RECIPIENT.includes(code) ? describe(code) : null)

/** Twilio has no idempotency key, so a retry after a lost answer may send the same code twice. That does no harm. */
export function createTwilioTexter({ apiUrl, accountSid, authToken, from, watch }: TwilioAccount): Texter {
  function call(path: string, form?: URLSearchParams): ReturnType<typeof exchange> {
    const headers = formWithBasicAuth(accountSid, authToken)
    const message = { path: `/2010-04-01/Accounts/${accountSid}${path}`, headers, body: form?.toString() }
    return exchange({ apiUrl, timeoutMs: TIMEOUT_MS }, { ...message, method: form ? 'POST' : 'GET' })
  }

  async function read<Value>(schema: z.ZodType<Value>, path: string): Promise<Value> {
    const { status, json } = await call(path)
    if (status !== 200) throw new Error(`Twilio answered ${status}`)
    return schema.parse(json)
  }

  return {
    async verify() {
      const { status, type } = await read(account, '.json')
      if (status !== 'active') throw new Error(`The Twilio account is ${status}`)
      if (type === 'Trial') throw new Error('A trial account at Twilio can text only its own verified numbers')

      const { messages } = await read(z.object({ messages: z.array(message) }), '/Messages.json?PageSize=50')
      const latest = messages.find((each) => [each.from, each.messaging_service_sid].includes(from) && isFinal(each))
      const fault = latest && faultIn(latest)
      if (fault) throw new Error(`The latest text was not delivered, with ${fault}`)
    },

    async send({ to, text, validSeconds }) {
      const form = new URLSearchParams({ To: to, Body: text, ValidityPeriod: String(validSeconds) })
      form.set(from.startsWith('MG') ? 'MessagingServiceSid' : 'From', from)
      const { status, json } = await call('/Messages.json', form)
      if (status < 300) return message.pick({ sid: true }).parse(json).sid

      const code = z.object({ code: z.int() }).safeParse(json).data?.code ?? status
      const reason = `Twilio answered ${status}, ${describe(code)}`
      if (ABOUT_RECIPIENT.includes(code)) throw new PermanentFailure(reason)
      if (status < 429) await watch.refused(describe(code))
      throw new Error(reason)
    },

    async readReport(id) {
      const found = await read(message, `/Messages/${id}.json`)
      const fault = faultIn(found)
      if (fault) await watch.refused(fault)
      if (found.status === 'delivered') await watch.worked()
      return isFinal(found)
    },
  }
}
