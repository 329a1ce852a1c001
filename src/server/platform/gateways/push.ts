import { createECDH, ECDH } from 'node:crypto'
import type { Deps } from '../deps.js'
import { PermanentFailure } from '../jobs/queue.js'
import { namesPrivateHost, PrivateAddress, postOutside } from './outside-address.js'

const CURVE = 'prime256v1'
const AUTH_BYTES = 16
const GONE = [404, 410]
const TOO_MANY = 429

/** As a browser gives it. */
export interface Subscription {
  endpoint: string
  keys: { p256dh: string; auth: string }
}

/** Derived from `SECRET_KEY`, so every node has the same pair and none is stored. */
export function deriveVapidKeys({ secrets }: Pick<Deps, 'secrets'>): { publicKey: string; privateKey: string } {
  const privateKey = secrets.sign('vapid', 'key')
  const pair = createECDH(CURVE)
  pair.setPrivateKey(privateKey, 'base64url')
  return { publicKey: pair.getPublicKey('base64url'), privateKey }
}

export function isUsable({ endpoint, keys }: Subscription): boolean {
  if (URL.parse(endpoint)?.protocol !== 'https:' || namesPrivateHost(endpoint)) return false
  try {
    const isPoint = ECDH.convertKey(keys.p256dh, CURVE, 'base64url', 'base64url', 'uncompressed') === keys.p256dh
    return isPoint && Buffer.from(keys.auth, 'base64url').length === AUTH_BYTES
  } catch {
    return false
  }
}

/** Encrypts by RFC 8291 and signs by RFC 8292. A customer chose the address, so it may never be a private one. */
export async function sendPush(
  deps: Deps,
  subscription: Subscription,
  { text, validSeconds }: { text: string; validSeconds: number },
  post = postOutside,
): Promise<'sent' | 'gone'> {
  const { generateRequestDetails } = await import('web-push')
  const { publicUrl } = deps.env
  const subject = publicUrl.startsWith('https:') ? publicUrl : `mailto:push@${new URL(publicUrl).hostname}`
  const { headers, body } = generateRequestDetails(subscription, text, {
    TTL: validSeconds,
    urgency: 'high',
    vapidDetails: { subject, ...deriveVapidKeys(deps) },
  })

  const asText = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)]))
  const status = await post(subscription.endpoint, { headers: asText, body, allowPrivate: false }).catch((error) => {
    throw error instanceof PrivateAddress ? new PermanentFailure(error.message) : error
  })
  if (status < 300) return 'sent'
  if (GONE.includes(status)) return 'gone'
  const reason = `The push service answered ${status}`
  throw status === TOO_MANY || status >= 500 ? new Error(reason) : new PermanentFailure(reason)
}
