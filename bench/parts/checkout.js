import assert from 'node:assert/strict'
import { auditBooks } from '#modules/operations'
import { guestCheckouts, newChain, startDemitasse, withChain } from '../support/chain.js'
import { compare } from '../support/load.js'
import { startVendure, vendureCheckouts, versionOf } from '../support/peers.js'
import { figure, markdownTable, verdict } from '../support/table.js'

const CLIENTS = 32

export async function checkout() {
  const folder = await newChain()
  const server = await startDemitasse(folder)
  const peer = await startVendure()
  const operate = guestCheckouts(server)

  // A round takes each of them about as long.
  const { ours, theirs } = await compare(
    {
      ours: { server, count: 2000, operate, settle: server.jobsDone, rest: server.reportsTallied },
      theirs: { server: peer, count: 96, operate: vendureCheckouts(peer) },
    },
    CLIENTS,
  )
  const [ourMb, theirMb] = [(await server.usage()).peakMb, (await peer.usage()).peakMb]
  await Promise.all([server.stop(), peer.stop()])
  assert.deepEqual((await withChain(folder, auditBooks)).problems, [])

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
      [...row('CPU an order, ms', ours.cpuMs, theirs.cpuMs, cpuRatio), verdict('20', cpuRatio >= 20)],
      [...row('Orders a second', ours.perSecond, theirs.perSecond, rateRatio), verdict('20', rateRatio >= 20)],
      row('p99, ms', ours.p99Ms, theirs.p99Ms, theirs.p99Ms / ours.p99Ms),
      [...row('Peak memory, MB', ourMb, theirMb, theirMb / ourMb), verdict('Under 250 MB', ourMb < 250)],
    ],
  )
}
