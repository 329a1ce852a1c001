import { REPORT_NAMES, reportPath } from '#model/reports'
import { FIRST_STORE } from '../../support/chain.js'
import { median, percentile, runLoad, timeOf } from '../../support/load.js'
import { sized } from '../../support/options.js'
import { figure, markdownTable, verdict } from '../../support/table.js'

const MAX_REPORT_MS = 1000
const MAX_SLOWING = 1.5

/** Every report over the whole history, for the chain and for one store, and what that does to checkouts meanwhile. */
export async function timeReports({ server, owner, checkOut, period, orders }) {
  const paths = [
    '/admin/api/reports/sales',
    ...REPORT_NAMES.flatMap((name) => [reportPath(name), `${reportPath(name)}/csv`]),
  ]
  const urls = paths.flatMap((path) => [`${path}?${period}`, `${path}?${period}&storeNumber=${FIRST_STORE}`])
  const alone = (await runLoad({ server, count: sized(200, 10), operate: checkOut, settle: server.jobsDone }, 1)).times

  const reports = []
  const meanwhile = []
  const checkingOut = (async () => {
    while (reports.length < urls.length) meanwhile.push(await timeOf(checkOut))
  })()
  for (const url of urls) reports.push(await timeOf(() => owner.get(url)))
  await checkingOut

  const slowestMs = Math.max(...reports)
  const [slowest] = urls[reports.indexOf(slowestMs)].split('?')
  const slowing = median(meanwhile) / median(alone)
  const row = (name, times, target) => [name, figure(median(times)), figure(percentile(times, 1)), target]
  return markdownTable(
    [`With ${figure(orders)} orders`, 'Median, ms', 'Slowest, ms', 'Target'],
    [
      row(
        `${urls.length} reports on all of them (slowest: \`${slowest}\`)`,
        reports,
        verdict('Under 1 s', slowestMs < MAX_REPORT_MS),
      ),
      row('A checkout with no report running', alone),
      row(
        `A checkout while reports run: ${figure(slowing)} times as long`,
        meanwhile,
        verdict(`At most ${MAX_SLOWING} times`, slowing <= MAX_SLOWING),
      ),
    ],
  )
}
