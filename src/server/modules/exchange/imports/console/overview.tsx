import { z } from 'zod'
import { staffWith } from '#http/access'
import { optionalChoice } from '#http/inputs'
import { perMinute } from '#http/limits'
import { FormTooLarge } from '#http/multipart'
import { flashProblem, redirect } from '#http/respond'
import { sentFile } from '#http/sent-file'
import { getStaff } from '#http/staff-session'
import type { App } from '#http/types'
import { EXPORT_KINDS, IMPORT_KINDS } from '#model/imports'
import { withQuery } from '#model/paths'
import { countImportedMembers, inviteImportedMembers } from '#modules/identity'
import type { Deps } from '#platform/deps'
import { ImportsPage } from '#views/exchange/imports/console/overview'
import { MAX_BYTES } from '../files/table.js'
import { sendCsv } from '../http/send-csv.js'
import { recentRuns, startRun } from '../runs/runs.js'
import { streamExport } from '../runs/start-child.js'

const upload = z.object({ kind: z.enum(IMPORT_KINDS), file: sentFile })

export function overviewPages(app: App, deps: Deps): void {
  const config = staffWith('settings')

  const querystring = z.object({ kind: optionalChoice(IMPORT_KINDS) })
  app.get('/admin/imports', { config, schema: { querystring } }, async ({ query }, reply) =>
    reply.page(
      <ImportsPage
        kind={query.kind}
        runs={await recentRuns(deps.db.read)}
        newcomers={await countImportedMembers(deps.db.read)}
      />,
    ),
  )

  app.post(
    '/admin/imports',
    {
      config: { ...config, ...perMinute(20), maxFileBytes: MAX_BYTES },
      schema: { body: upload },
      errorHandler(error, _, reply) {
        if (!(error instanceof FormTooLarge)) throw error
        redirect(flashProblem(reply, { code: 'IMPORT_TOO_LARGE' }), '/admin/imports')
      },
    },
    async (request, reply) => {
      const { kind, file } = request.body
      const again = withQuery('/admin/imports', { kind })
      if (!file) return redirect(flashProblem(reply, { code: 'IMPORT_NO_FILE' }), again)
      const started = await startRun(deps, { kind, file, author: getStaff(request).email })
      return started.ok
        ? redirect(reply, `/admin/imports/${started.value}`)
        : redirect(flashProblem(reply, started.error), again)
    },
  )

  app.post('/admin/imports/invitations', { config }, async (request, reply) => {
    await inviteImportedMembers(deps)
    return redirect(reply.notice({ text: request.site.t.imports.invitations.onTheirWay }), '/admin/imports')
  })

  app.get(
    '/admin/imports/exports/:kind',
    {
      config: { ...config, ...perMinute(12), isDownload: true },
      schema: { params: z.object({ kind: z.enum(EXPORT_KINDS) }) },
    },
    async ({ params: { kind } }, reply) => sendCsv(reply, kind, streamExport(deps, kind)),
  )
}
