import { saveStaff } from '#modules/identity'
import { PASSWORD } from '../../../tests/support/installation.js'
import { THIS_TREE } from '../../support/builds.js'
import { newChain, STORE_COUNT, storeInTurn, withChain } from '../../support/chain.js'
import { startDemitasse } from '../../support/demitasse.js'
import { copyFolder } from '../../support/folders.js'
import { sized } from '../../support/options.js'
import { signInStaff } from '../../support/people.js'
import { analyzeTables, describePostgres, hasPostgres, NO_POSTGRES, withPostgresCopy } from '../../support/postgres.js'
import { figure, markdownTable } from '../../support/table.js'
import { connectBoard } from './board.js'
import { findHeldRate } from './search.js'
import { MAX_P99_MS, runStep } from './step.js'
import { joinAsRegular } from './visit.js'

const STORES = Array.from({ length: sized(STORE_COUNT, 20) }, (_, count) => storeInTurn(count))
const BARISTA = { email: 'rush@example.com', name: 'Rush', role: 'barista', storeNumbers: STORES, password: PASSWORD }

export async function rush() {
  const folder = await newChain()
  await withChain(folder, (deps) => saveStaff(deps, BARISTA))
  const rows = [['SQLite', ...(await measure({ folder: copyFolder(folder) }))]]
  if (hasPostgres) {
    await withPostgresCopy({ folder }, THIS_TREE, async (copy) => {
      rows.push([await describePostgres(copy), ...(await measure(copy))])
    })
  }
  const head = [
    `Morning rush, ${STORES.length} boards`,
    `Orders a second held, with p99 under ${MAX_P99_MS} ms`,
    'Requests a second',
    'Median, ms',
    'p99, ms',
    "The server's CPU an order, ms",
    'Best short step',
    'Lowest rate not held',
  ]
  return [markdownTable(head, rows), ...(hasPostgres ? [] : [NO_POSTGRES])].join('\n\n')
}

async function measure(installation) {
  const server = await startDemitasse(installation)
  const traffic = { times: [] }
  const barista = await signInStaff(server, BARISTA.email)
  const regulars = await Promise.all(STORES.map((storeNumber) => joinAsRegular(server, storeNumber, traffic)))
  const boards = []
  for (const storeNumber of STORES) boards.push(await connectBoard(barista, storeNumber, traffic))

  const { held, briefRate, failedRate } = await findHeldRate(async (rate, seconds) => {
    if (installation.databaseUrl) await analyzeTables(installation)
    return runStep({ server, regulars, traffic }, rate, seconds)
  })
  for (const board of boards) board.close()
  await server.stopAndAudit()

  const { rate, requestsASecond, medianMs, p99Ms, cpuMs } = held ?? {}
  const figures = [rate, requestsASecond, medianMs, p99Ms, cpuMs, briefRate, failedRate]
  return figures.map((value) => (value === undefined ? 'None' : figure(value)))
}
