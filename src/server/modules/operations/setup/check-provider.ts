import { PROVIDER_SECTIONS, PROVIDERS, type Provider, type ProviderCheck, type ProviderStanding } from '#model/setup'
import { texterFor } from '#modules/identity'
import { findRemote } from '#modules/payments'
import { findStandingFault, mailerFor, PROVIDER_KEYS, readSettings, type Settings, stampKeys } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { verifyTileSource } from '#platform/gateways/tiles'
import { readKeyValue, writeKeyValue } from '#platform/key-values'
import { verifyBucket } from '../backups/stored-backups.js'

const MAX_REASON_CHARACTERS = 300

/** Each throws unless the provider accepts our settings. It charges nothing and sends nothing to anyone. */
const PROBES: Record<Provider, (deps: Deps, settings: Settings) => Promise<void> | undefined> = {
  async stripe(deps, settings) {
    if (settings.stripePublishableKey.includes('_live_') !== settings.stripeSecretKey.includes('_live_')) {
      throw new Error('One key is for live payments and the other is for tests')
    }
    await (await findRemote(deps, settings, 'stripe'))?.verify()
  },
  storage: (_, settings) => verifyBucket(settings),
  paypal: async (deps, settings) => (await findRemote(deps, settings, 'paypal'))?.verify(),
  smtp: (deps, settings) => mailerFor(deps, settings).verify?.(),
  twilio: (deps, settings) => texterFor(deps, settings)?.verify?.(),
  tiles: (deps, settings) => verifyTileSource(settings.mapTileUrl, deps.env.publicUrl),
}

/** Asks the provider now, and keeps the outcome for the checklist. `proof` is a further test, such as a real email. */
export async function checkProvider(
  deps: Deps,
  provider: Provider,
  proof?: () => Promise<void>,
): Promise<ProviderCheck> {
  const settings = await readSettings(deps)
  const unasked = withoutAsking(deps, settings, provider)
  if (unasked) return unasked

  let check: ProviderCheck = { state: 'working' }
  try {
    await PROBES[provider](deps, settings)
    await proof?.()
  } catch (error) {
    // A connection that was refused at each of a host's addresses has a code and no message.
    const { message, code } = error as NodeJS.ErrnoException
    check = { state: 'failed', reason: (message || String(code)).slice(0, MAX_REASON_CHARACTERS) }
  }
  const kept = JSON.stringify({ stamp: stampKeys(deps, settings, provider), check })
  await deps.db.tx((tx) => writeKeyValue(tx, `provider-check:${provider}`, kept))
  return (check.state === 'working' && (await findRefusal(deps, settings, provider))) || check
}

/** Contacts nobody. */
export async function providerStanding(deps: Deps, settings: Settings, provider: Provider): Promise<ProviderStanding> {
  const unasked = withoutAsking(deps, settings, provider)
  if (unasked) return unasked
  const { stamp, check } = JSON.parse((await readKeyValue(deps.db.read, `provider-check:${provider}`)) ?? '{}')
  const tested: ProviderStanding = stamp === stampKeys(deps, settings, provider) ? check : { state: 'untested' }
  return (tested.state !== 'failed' && (await findRefusal(deps, settings, provider))) || tested
}

/** A provider can accept our keys and still refuse real work, which no test can try. */
async function findRefusal(deps: Deps, settings: Settings, provider: Provider): Promise<ProviderCheck | null> {
  const cause = await findStandingFault(deps, settings, provider)
  const reason = `It last refused us with: ${cause}. Once that is put right, this clears when it next works for a customer.`
  return cause ? { state: 'failed', reason } : null
}

/** The standing of each provider whose keys are in this section of the settings. */
export async function providersIn(deps: Deps, section: string): Promise<[Provider, ProviderStanding][]> {
  const settings = await readSettings(deps)
  const providers = PROVIDERS.filter((provider) => PROVIDER_SECTIONS[provider] === section)
  return Promise.all(providers.map(async (provider) => [provider, await providerStanding(deps, settings, provider)]))
}

function withoutAsking(deps: Deps, settings: Settings, provider: Provider): ProviderCheck | undefined {
  if (deps.sandbox && provider !== 'tiles' && provider !== 'storage') return { state: 'sandbox' }
  const { needs } = PROVIDER_KEYS[provider]
  const missing = needs.filter((key) => !settings[key])
  if (missing.length === needs.length) return { state: 'not_set_up' }
  return missing.length > 0 ? { state: 'failed', reason: `Not set: ${missing.join(', ')}` } : undefined
}
