import { RELEASE } from '../../support/builds.js'
import { startDemitasse } from '../../support/demitasse.js'
import { compare } from '../../support/load.js'
import { sized } from '../../support/options.js'
import { guestCheckouts, tokenizeCard } from '../../support/people.js'
import { analyzeTables, describePostgres } from '../../support/postgres.js'
import { atLeast, figure, markdownTable } from '../../support/table.js'

const CLIENTS = 16

export async function compareOrderRates(ourInstallation, releaseInstallation) {
  // A round takes each of them about as long.
  const contenders = {
    ours: await startOrdering(ourInstallation, sized(1200, 20)),
    release: await startOrdering(releaseInstallation, sized(400, 20)),
  }
  const { ours, release } = await compare(contenders, CLIENTS)
  await Promise.all(Object.values(contenders).map(({ server }) => server.stopAndAudit()))

  const ratio = ours.perSecond / release.perSecond
  const row = (name, ...values) => [name, ...values.map(figure)]
  const title = `Guests' orders on ${await describePostgres(ourInstallation)}, ${CLIENTS} clients`
  return markdownTable(
    [title, 'Demitasse', RELEASE.name, 'Times better', 'Target'],
    [
      [...row('Orders a second', ours.perSecond, release.perSecond, ratio), atLeast(3, ratio)],
      row("The server's CPU an order, ms", ours.cpuMs, release.cpuMs, release.cpuMs / ours.cpuMs),
      row('p99, ms', ours.p99Ms, release.p99Ms, release.p99Ms / ours.p99Ms),
    ],
  )
}

async function startOrdering(installation, count) {
  const server = await startDemitasse(installation)
  async function rest() {
    await server.reportsTallied()
    await analyzeTables(installation)
  }
  return { server, count, operate: guestCheckouts(server, tokenizeCard), settle: server.jobsDone, rest }
}
