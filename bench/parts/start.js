import { newChain } from '../support/chain.js'
import { startDemitasse } from '../support/demitasse.js'
import { scratchFolder } from '../support/folders.js'
import { median } from '../support/load.js'
import { sized } from '../support/options.js'
import { startVendure, versionOf } from '../support/peers.js'
import { figure, markdownTable, verdict } from '../support/table.js'

const STARTS = sized(5, 1)
const MAX_MS = 1500

export async function start() {
  const folder = await newChain()
  const starters = {
    Demitasse: () => startDemitasse({ folder }),
    'Demitasse, making a new demo': () => startDemitasse({ folder: scratchFolder() }),
    [`Vendure ${versionOf('@vendure/core')}`]: startVendure,
  }
  const starts = []
  for (let round = 0; round < STARTS; round++) {
    for (const [name, startOne] of Object.entries(starters)) {
      const server = await startOne()
      starts.push({ name, startMs: server.startMs, ...(await server.usage()) })
      await server.stop()
    }
  }

  const rows = Object.keys(starters).map((name) => {
    const own = starts.filter((each) => each.name === name)
    const values = ['startMs', 'cpuMs', 'peakMb'].map((key) => median(own.map((each) => each[key])))
    return [name, ...values.map(figure), name === 'Demitasse' ? verdict('Under 1.5 s', values[0] < MAX_MS) : '']
  })
  return markdownTable(['Start to first page', 'Time, ms', 'CPU, ms', 'Memory, MB', 'Target'], rows)
}
