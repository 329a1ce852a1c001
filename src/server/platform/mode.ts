import type { Database } from './database/index.js'
import type { Env, Mode } from './env.js'
import { readKeyValue, writeKeyValue } from './key-values.js'
import { Refusal } from './result.js'

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

/**
 * A database keeps its mode, so that play money and real money never meet. Only serving or naming a mode
 * settles it: an import into a new database doesn't decide for the operator.
 */
export async function resolveMode(db: Database, env: Env, serving: boolean): Promise<Mode> {
  const stored = (await readKeyValue(db.read, 'mode')) as Mode | undefined
  const mode = env.requestedMode ?? stored ?? 'demo'

  if (stored && stored !== mode) {
    throw new Refusal(`DEMITASSE_MODE: this database is in ${stored} mode. Use a new one for ${mode} mode.`)
  }
  if (mode === 'live' && !env.rateLimits) throw new Refusal('RATE_LIMITS: may be "off" in demo mode only.')
  if (serving && mode === 'demo' && !env.requestedMode && !LOOPBACK.test(new URL(env.publicUrl).hostname)) {
    throw new Refusal(
      `DEMITASSE_MODE: set it to "demo" or "live" to serve at ${env.publicUrl}, which others can reach.`,
    )
  }
  if (!stored && (serving || env.requestedMode)) await db.tx((tx) => writeKeyValue(tx, 'mode', mode))
  return mode
}
