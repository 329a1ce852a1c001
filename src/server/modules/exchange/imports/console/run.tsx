import { Readable } from 'node:stream'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { staffWith } from '#http/access'
import { id } from '#http/inputs'
import { flashOutcome, flashProblem, notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { type Corrections, ENCODINGS, type ImportRun } from '#model/imports'
import type { Deps } from '#platform/deps'
import { ImportRunPage } from '#views/exchange/imports/console/run'
import { sendCsv } from '../http/send-csv.js'
import { importers } from '../kinds.js'
import { readFile } from '../runs/run-files.js'
import { confirmRun, correctRun, dropRun, findRun } from '../runs/runs.js'

const params = z.object({ id })
const seen = z.object({ round: z.coerce.number().int() })
/** The other fields are `column-1`, `column-2` and so on, and `default-` with a field's name. */
const typed = seen.catchall(z.string().max(2000))

export function runPages(app: App, deps: Deps): void {
  const config = staffWith('settings')
  const withRun = async (runId: string, reply: FastifyReply, answer: (run: ImportRun) => Promise<FastifyReply>) => {
    const run = await findRun(deps.db.read, runId)
    return run ? answer(run) : notFound(reply)
  }

  app.get('/admin/imports/:id', { config, schema: { params } }, (request, reply) =>
    withRun(request.params.id, reply, async (run) => reply.page(<ImportRunPage run={run} fields={listFields(run)} />)),
  )

  app.post('/admin/imports/:id/columns', { config, schema: { params, body: typed } }, ({ params, body }, reply) =>
    withRun(params.id, reply, async (run) => {
      const corrections = correctionsIn(body, run)
      const fields = Object.values(corrections.fields).filter(Boolean)
      const twice = fields.find((field, index) => fields.indexOf(field) !== index)
      if (twice) {
        const page = <ImportRunPage run={{ ...run, corrections }} fields={listFields(run)} twice={twice} />
        return reply.status(422).page(page)
      }
      const corrected = await correctRun(deps, { ...run, round: body.round }, corrections)
      return redirect(flashOutcome(reply, corrected), `/admin/imports/${run.id}`)
    }),
  )

  app.post('/admin/imports/:id/confirm', { config, schema: { params, body: seen } }, ({ params, body }, reply) =>
    withRun(params.id, reply, async (run) => {
      const confirmed = await confirmRun(deps, { ...run, round: body.round })
      return redirect(flashOutcome(reply, confirmed), `/admin/imports/${run.id}`)
    }),
  )

  app.post('/admin/imports/:id/discard', { config, schema: { params } }, (request, reply) =>
    withRun(request.params.id, reply, async (run) => {
      if (run.status === 'importing')
        return redirect(flashProblem(reply, { code: 'IMPORT_MOVED_ON' }), `/admin/imports/${run.id}`)
      await dropRun(deps, { runId: run.id })
      return redirect(reply, '/admin/imports')
    }),
  )

  const download = { config: { ...config, isDownload: true }, schema: { params } }
  app.get('/admin/imports/:id/rejected', download, (request, reply) =>
    withRun(request.params.id, reply, async (run) =>
      sendCsv(reply, `rejected-${run.kind}`, Readable.from(readFile(deps, run.id, 'rejected'))),
    ),
  )
}

const listFields = ({ kind }: ImportRun): string[] => Object.keys(importers[kind].fields)

/** What was said of the columns means nothing on another sheet, and may not in another encoding. */
function correctionsIn(form: Record<string, unknown>, run: ImportRun): Corrections {
  const { reading, corrections: earlier } = run
  const known = listFields(run)
  const sheet = reading?.sheets.find((name) => name === form.sheet)
  const encoding = ENCODINGS.find((name) => name === form.encoding)
  const isSameTable = (sheet === undefined || sheet === reading?.sheet) && encoding === earlier.encoding
  const columns = isSameTable ? (reading?.columns ?? []) : []
  const hoursSets = reading?.hoursSets ?? []
  const hoursSet = hoursSets.find(({ label }) => label === form.hoursSet)?.label

  // Until a set of hours has been read, its columns only seem to have been left unread on purpose.
  const isNewSet = hoursSet !== earlier.hoursSet
  const isUpToSet = (position: number, field: unknown): boolean =>
    hoursSets.some(({ positions }) => positions.includes(position)) && (isNewSet || (!field && run.refusal !== null))
  const chosen = columns.flatMap((_, position) => {
    const field = form[`column-${position + 1}`]
    return isUpToSet(position, field) ? [] : [[position + 1, field] as const]
  })
  const defaults = known.map((field) => [field, String(form[`default-${field}`] ?? '').trim()])
  const taxIncluded = form.taxIncluded ?? earlier.defaults.california_prices_include_tax
  if (run.kind === 'stores' && taxIncluded === 'no') defaults.push(['california_prices_include_tax', 'no'])
  return {
    sheet,
    encoding,
    hoursSet,
    fields: Object.fromEntries(
      chosen.flatMap(([column, field]) =>
        typeof field === 'string' && ['', ...known].includes(field) ? [[column, field]] : [],
      ),
    ),
    defaults: Object.fromEntries(defaults.filter(([, value]) => value)),
  }
}
