import { DAY } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { readKeyValue, writeKeyValue } from '#platform/key-values'

const KEY = 'untrusted-proxy'

/** Kept in the database, since `doctor` is another process and the console may be served by another node. */
export async function recordUntrustedProxy({ db, env, log }: Deps, address: string): Promise<void> {
  log.warn({ address }, 'a forwarded request came from an address that is not in TRUST_PROXY')
  const seen = { address, at: Date.now(), trusted: env.trustedProxies.join() }
  await db.tx((tx) => writeKeyValue(tx, KEY, JSON.stringify(seen)))
}

/** The last one's address, if it was seen in the past day and TRUST_PROXY has not changed since. */
export async function readUntrustedProxy({ db, env }: Deps): Promise<string | null> {
  const { address, at, trusted } = JSON.parse((await readKeyValue(db.read, KEY)) ?? '{}')
  return trusted === env.trustedProxies.join() && Date.now() - at < DAY ? address : null
}
