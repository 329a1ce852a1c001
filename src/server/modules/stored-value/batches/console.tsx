import { Readable } from 'node:stream'
import { z } from 'zod'
import { staffWith } from '#http/access'
import { fieldErrors, firstName, id, listQuery, optionalChoice, typedText } from '#http/inputs'
import { perMinute } from '#http/limits'
import { flashProblem, notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { CURRENCIES } from '#model/money'
import { MAX_CARDS_IN_A_BATCH } from '#model/till'
import { toCsv } from '#modules/exchange'
import { sendCsv } from '#modules/exchange/imports/http/send-csv'
import type { Deps } from '#platform/deps'
import { newToken } from '#platform/ids'
import { BATCHES, BatchFormPage, BatchListPage } from '#views/stored-value/batches/console/batches'
import { cardsToPrint, listBatches, makeBatch } from './batches.js'

const body = z.object({ requestId: id, name: typedText, size: typedText, currency: z.enum(CURRENCIES) })
const batch = body.extend({ name: firstName, size: z.coerce.number().int().min(1).max(MAX_CARDS_IN_A_BATCH) })

export function batchPages(app: App, deps: Deps): void {
  const config = staffWith('settings')
  const limited = { ...config, ...perMinute(12) }

  const querystring = listQuery.extend({ currency: optionalChoice(CURRENCIES) })
  app.get(BATCHES, { config, schema: { querystring } }, async ({ query }, reply) =>
    reply.page(<BatchListPage found={await listBatches(deps, query)} />),
  )

  app.get(`${BATCHES}/new`, { config }, (_, reply) => reply.page(<BatchFormPage typed={{ requestId: newToken() }} />))

  app.post(`${BATCHES}/new`, { config: limited, schema: { body } }, async ({ body: typed, site }, reply) => {
    const words = site.t.till.batches
    const { data: wanted, error } = batch.safeParse(typed)
    const errors = fieldErrors(error, { name: words.nameError, size: words.sizeError(MAX_CARDS_IN_A_BATCH) })
    if (!wanted) return reply.status(422).page(<BatchFormPage typed={typed} errors={errors} />)
    const made = await makeBatch(deps, wanted)
    return redirect(
      made.ok ? reply.notice({ text: words.done(wanted.size) }) : flashProblem(reply, made.error),
      BATCHES,
    )
  })

  const download = { config: { ...limited, isDownload: true }, schema: { params: z.object({ id }) } }
  app.get(`${BATCHES}/:id/cards.csv`, download, async ({ params }, reply) => {
    const rows = await cardsToPrint(deps, params.id)
    if (!rows) return notFound(reply)
    const csv = toCsv({ columns: ['position', 'number', 'pin'], headings: ['sequence', 'card_number', 'pin'], rows })
    return sendCsv(reply, params.id, Readable.from([csv]))
  })
}
