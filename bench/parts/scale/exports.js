import assert from 'node:assert/strict'
import { startDemitasse } from '../../support/demitasse.js'
import { figure, markdownTable, verdict } from '../../support/table.js'

const MAX_MB = 250

export async function weighExports(small, large) {
  const rows = []
  for (const kind of ['members', 'cards']) {
    const [fewMb, manyMb] = [await measurePeakMb(small, kind), await measurePeakMb(large, kind)]
    rows.push([`Exporting ${kind}`, figure(fewMb), figure(manyMb), verdict(`Under ${MAX_MB} MB`, manyMb < MAX_MB)])
  }
  const sizes = [small, large].map(({ members }) => `${figure(members)} members`)
  return markdownTable(["The server's peak memory, MB", ...sizes, 'Target'], rows)
}

/** On a server of its own, since a peak is over a process's whole life. */
async function measurePeakMb({ folder, owner, members }, kind) {
  const server = await startDemitasse({ folder })
  const csv = await owner.copy({ server }).get(`/admin/imports/exports/${kind}`)
  const { peakMb } = await server.usage()
  await server.stop()
  // Each member has a card.
  assert(csv.text().split('\n').length > members, `The export of ${kind} is short`)
  return peakMb
}
