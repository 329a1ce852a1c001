import { type Clock, openSandboxClock, realClock, type SandboxClock } from './clock.js'
import type { Database } from './database/index.js'
import type { Env, Mode } from './env.js'
import { createSandboxProcessor, type SandboxProcessor } from './gateways/payments/sandbox.js'
import { createLogger, type Logger } from './log.js'
import { resolveMode } from './mode.js'
import { openOwnDatabase, refuseToReplaceReplica } from './own-database.js'
import { startRevisions } from './revisioned.js'
import { openSecrets } from './secret-key.js'
import type { Secrets } from './secrets.js'
import { createSignals, type Signals } from './signals.js'

/** Everything with state or effects, passed as one plain argument. */
export interface Deps {
  env: Env
  mode: Mode
  db: Database
  clock: Clock
  log: Logger
  secrets: Secrets
  signals: Signals
  /** The stand-ins for the outside world. Null in live mode. */
  sandbox: Sandbox | null
}

export interface Sandbox {
  clock: SandboxClock
  processor: SandboxProcessor
}

export async function openDeps(env: Env, options: { serving: boolean; log?: Logger }): Promise<Deps> {
  await refuseToReplaceReplica(env)
  const db = await openOwnDatabase(env, options.serving)
  try {
    const secrets = await openSecrets(db, env)
    await startRevisions(db)
    const mode = await resolveMode(db, env, options.serving)
    const sandbox = mode === 'demo' ? await openSandbox(db, secrets, env) : null
    return {
      env,
      mode,
      db,
      clock: sandbox?.clock ?? realClock,
      log: options.log ?? createLogger(env.logLevel),
      secrets,
      signals: createSignals(db),
      sandbox,
    }
  } catch (error) {
    await db.close()
    throw error
  }
}

async function openSandbox(db: Database, secrets: Secrets, env: Env): Promise<Sandbox> {
  const clock = await openSandboxClock(db)
  return { clock, processor: createSandboxProcessor(db, clock, secrets, env.publicUrl) }
}
