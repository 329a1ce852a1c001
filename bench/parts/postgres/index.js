import { newReleaseChain, RELEASE, THIS_TREE } from '../../support/builds.js'
import { hasPostgres, NO_POSTGRES, withPostgresCopy } from '../../support/postgres.js'
import { compareOrderRates } from './order-rates.js'
import { compareRoundTrips } from './round-trips.js'

export function postgres() {
  if (!hasPostgres) return NO_POSTGRES
  const source = { folder: newReleaseChain(), build: RELEASE }
  return withPostgresCopy(source, THIS_TREE, (ours) =>
    withPostgresCopy(source, RELEASE, async (release) =>
      [await compareRoundTrips(ours, release), await compareOrderRates(ours, release)].join('\n\n'),
    ),
  )
}
