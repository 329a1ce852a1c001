import type { FastifyReply, FastifyRequest } from 'fastify'
import type { ReactElement } from 'react'
import { type Draft, textAt } from '#model/draft'
import type { Permission } from '#model/staff'
import type { Result } from '#platform/result'
import { explain, type Problem } from '#views/messages/index'
import { DraftContext, type DraftState } from '#views/ui/editor/draft-form'
import { staffWith } from '../access.js'
import { notFound, redirect } from '../respond.js'
import type { App } from '../types.js'
import { changeRows, postedDraft, unpack } from './draft.js'
import { Fields } from './fields.js'

/** One thing, as it is stored at this moment. */
export interface Editable<Value, Saved = unknown> {
  draft: Draft
  /** Empty for a thing that is being added. */
  version: string
  page: ReactElement
  /** Also called for a draft that is only redrawn. It may give nothing once it has refused a field. */
  read(fields: Fields, files: Map<string, Buffer>): Value | undefined | Promise<Value | undefined>
  /** Called only when every field is sound and the version is current. Its transaction may check that again. */
  save(value: Value, seenVersion: string): Promise<Result<Saved, Problem>>
  /** The field that each of these failures is about. Others are about the whole form. */
  faultyFields?: Partial<Record<Problem['code'], string>>
  /** For a page that is also read in French. */
  savedText?: string
  /** Where to go once it is saved, or a page to show. Else the same page. */
  next?(value: Value, saved: Saved): string | ReactElement
}

interface Options {
  maxFileBytes?: number
  /** Who may open the page, where more may than can save it. */
  shownTo?: Permission
}

/**
 * A page that edits one thing. Its form comes back as it was typed after a row is added or moved, after a mistake,
 * and after someone else has saved first: then with their values beside it, and their version, so that saving again wins.
 */
export function editorAt<Value, Saved = unknown>(
  app: App,
  path: string,
  permission: Permission,
  open: (request: FastifyRequest) => Promise<Editable<Value, Saved> | undefined>,
  { maxFileBytes, shownTo = permission }: Options = {},
): void {
  const show = (reply: FastifyReply, { page }: Editable<Value, Saved>, state: DraftState): Promise<FastifyReply> =>
    reply.page(<DraftContext value={state}>{page}</DraftContext>)

  app.get(path, { config: staffWith(shownTo) }, async (request, reply) => {
    const stored = await open(request)
    return stored ? show(reply, stored, { draft: stored.draft, version: stored.version }) : notFound(reply)
  })

  const posting = { config: { ...staffWith(permission), maxFileBytes, hasDrafts: true }, schema: { body: postedDraft } }
  app.post(path, posting, async (request, reply) => {
    const stored = await open(request)
    if (!stored) return notFound(reply)
    const { t } = request.site
    const { draft, files } = unpack(request.body)
    // Only a script sends no version, and it was shown none.
    const version = 'version' in request.body ? textAt(draft, 'version') : stored.version
    const typed = { draft, version, isUnsaved: true }

    const asked = 'redraft' in request.body ? textAt(draft, 'redraft') : undefined
    if (asked) changeRows(draft, asked)
    const fields = new Fields(draft, t)
    const value = await stored.read(fields, files)
    if (asked !== undefined) {
      const errors = Object.fromEntries(Object.entries(fields.errors).filter(([name]) => asked === `check:${name}`))
      return show(reply, stored, { ...typed, asked, errors })
    }
    if (value === undefined || Object.keys(fields.errors).length > 0)
      return show(reply.status(422), stored, { ...typed, errors: fields.errors })

    const saved = version === stored.version ? await stored.save(value, version) : undefined
    if (saved?.ok) {
      const next = stored.next?.(value, saved.value) ?? request.url
      return typeof next === 'string'
        ? redirect(reply.notice({ text: stored.savedText ?? t.console.saved }), next)
        : reply.page(next)
    }
    if (saved && saved.error.code !== 'EDIT_CONFLICT') {
      const problem = explain(t, saved.error)
      const field = stored.faultyFields?.[saved.error.code]
      return show(reply.status(422), stored, { ...typed, ...(field ? { errors: { [field]: problem } } : { problem }) })
    }

    const theirs = (await open(request)) ?? stored
    const rival = theirs.version ? theirs.draft : undefined
    const problem = explain(t, { code: 'EDIT_CONFLICT' })
    return show(reply.status(409), theirs, { ...typed, version: theirs.version, problem, rival })
  })
}
