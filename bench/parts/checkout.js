import { newChain } from '../support/chain.js'
import { startDemitasse } from '../support/demitasse.js'
import { compare } from '../support/load.js'
import { sized } from '../support/options.js'
import { startVendure, vendureCheckouts, versionOf } from '../support/peers.js'
import { guestCheckouts } from '../support/people.js'
import { atLeast, figure, markdownTable, verdict } from '../support/table.js'

const CLIENTS = 32

export async function checkout() {
  const server = await startDemitasse({ folder: await newChain() })
  const peer = await startVendure()
  const operate = guestCheckouts(server)

  // A round takes each of them about as long.
  const { ours, theirs } = await compare(
    {
      ours: { server, count: sized(2500, 40), operate, settle: server.jobsDone, rest: server.reportsTallied },
      theirs: { server: peer, count: sized(96, 4), operate: vendureCheckouts(peer) },
    },
    CLIENTS,
  )
  const [ourMb, theirMb] = [(await server.usage()).peakMb, (await peer.usage()).peakMb]
  await Promise.all([server.stopAndAudit(), peer.stop()])

  const cpuRatio = theirs.cpuMs / ours.cpuMs
  const rateRatio = ours.perSecond / theirs.perSecond
  const row = (name, ...values) => [name, ...values.map(figure)]
  return markdownTable(
    [
      `Guest checkout, ${CLIENTS} clients`,
      'Demitasse',
      `Vendure ${versionOf('@vendure/core')}`,
      'Times better',
      'Target',
    ],
    [
      [...row('CPU an order, ms', ours.cpuMs, theirs.cpuMs, cpuRatio), atLeast(30, cpuRatio)],
      [...row('Orders a second', ours.perSecond, theirs.perSecond, rateRatio), atLeast(20, rateRatio)],
      row('p99, ms', ours.p99Ms, theirs.p99Ms, theirs.p99Ms / ours.p99Ms),
      [...row('Peak memory, MB', ourMb, theirMb, theirMb / ourMb), verdict('Under 250 MB', ourMb < 250)],
    ],
  )
}
