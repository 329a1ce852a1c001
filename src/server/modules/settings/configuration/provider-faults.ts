import { z } from 'zod'
import { PROVIDERS, type Provider } from '#model/setup'
import { DAY, HOUR } from '#platform/clock'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import type { ProviderWatch } from '#platform/gateways/watch'
import { enqueue, jobType } from '#platform/jobs/queue'
import { readKeyValue, writeKeyValue } from '#platform/key-values'
import { lockKeys } from '#platform/throttle'
import { stampKeys } from './provider-keys.js'
import type { Settings } from './schema.js'

export const providerFaultJob = jobType('providers.fault', z.object({ provider: z.enum(PROVIDERS), cause: z.string() }))

/** A provider's latest refusal of the chain's own account. It stands until the provider works or its keys change. */
interface Fault {
  cause: string
  stamp: string
  isOver: boolean
  toldAt: number
}

const buildFaultKey = (provider: Provider): string => `provider-fault:${provider}`
const saveFault = (tx: Tx, provider: Provider, fault: Fault) =>
  writeKeyValue(tx, buildFaultKey(provider), JSON.stringify(fault))

async function readFault(reader: Reader, provider: Provider): Promise<Fault | undefined> {
  const kept = await readKeyValue(reader, buildFaultKey(provider))
  return kept && JSON.parse(kept)
}

/** The cause, if there is one. */
export async function findStandingFault(deps: Deps, settings: Settings, provider: Provider): Promise<string | null> {
  const fault = await readFault(deps.db.read, provider)
  return fault && !fault.isOver && fault.stamp === stampKeys(deps, settings, provider) ? fault.cause : null
}

export function watchProvider(deps: Deps, settings: Settings, provider: Provider): ProviderWatch {
  return {
    async refused(cause) {
      deps.log.error({ provider, cause }, "a provider refuses the chain's account")
      await deps.db.tx(async (tx) => {
        await lockKeys(tx, [buildFaultKey(provider)])
        const now = deps.clock.now()
        const earlier = await readFault(tx, provider)
        const wasTold = earlier && now - earlier.toldAt < (earlier.cause === cause ? DAY : HOUR)
        const stamp = stampKeys(deps, settings, provider)
        await saveFault(tx, provider, { cause, stamp, isOver: false, toldAt: wasTold ? earlier.toldAt : now })
        if (!wasTold && provider !== 'smtp') await enqueue(deps, tx, providerFaultJob, { provider, cause })
      })
    },
    async worked() {
      const fault = await readFault(deps.db.read, provider)
      if (fault && !fault.isOver) await deps.db.tx((tx) => saveFault(tx, provider, { ...fault, isOver: true }))
    },
  }
}
