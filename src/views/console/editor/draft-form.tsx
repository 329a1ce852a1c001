import assert from 'node:assert/strict'
import { createContext, type ReactElement, type ReactNode, use } from 'react'
import type { Draft } from '#client/shared/draft'
import { usePage } from '../../context.js'
import { ErrorSummary } from '../../ui/error-summary.js'

export interface DraftState {
  draft: Draft
  /** Of the stored thing that the draft began from. */
  version: string
  /** By each field's full name. */
  errors?: Record<string, string>
  problem?: string
  /** What someone else has saved meanwhile. */
  rival?: Draft
  /** The row button that was just pressed. */
  asked?: string
}

export const DraftContext = createContext<DraftState | null>(null)
/** By the last part of a field's name. */
const LabelContext = createContext<Record<string, string>>({})
const PrefixContext = createContext('')

const labelOf = (labels: Record<string, string>, path: string): string => labels[path.split('.').at(-1) ?? ''] ?? ''

/** A field of the draft, by its name within the nearest `Part` or row. */
export function useField(name: string): DraftState & { path: string; label: string; error?: string } {
  const state = use(DraftContext)
  assert(state, 'Serve this page with editorAt')
  const path = use(PrefixContext) + name
  return { ...state, path, label: labelOf(use(LabelContext), name), error: state.errors?.[path] }
}

/** The fields inside are named `name.…`. */
export function Part({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return <PrefixContext value={`${use(PrefixContext)}${name}.`}>{children}</PrefixContext>
}

export function DraftForm({
  labels: own,
  hasFiles,
  children,
}: {
  labels: Record<string, string>
  hasFiles?: boolean
  children: ReactNode
}): ReactElement {
  const { t } = usePage()
  const { version, errors = {}, problem, rival } = useField('version')
  const labels = { ...t.editor.hours.fields, ...own }
  const summary = Object.entries(errors).map(([path, error]) => [path, t.editor.mistake(labelOf(labels, path), error)])
  return (
    <form className="editor stack" method="post" encType={hasFiles ? 'multipart/form-data' : undefined} noValidate>
      {/* Enter presses a form's first button, which would otherwise be some row's. */}
      <button type="submit" className="visually-hidden" tabIndex={-1} aria-hidden="true" />
      <input type="hidden" name="version" value={version} />
      <ErrorSummary errors={Object.fromEntries(summary)} message={problem} />
      <LabelContext value={labels}>{children}</LabelContext>
      <div className="editor__save">
        <button type="submit" className="button">
          {rival ? t.editor.saveOver : t.console.save}
        </button>
        {rival && (
          <a className="button button--quiet" href="?">
            {t.editor.takeTheirs}
          </a>
        )}
      </div>
    </form>
  )
}

export function Section({
  id,
  title,
  lead,
  children,
}: {
  id?: string
  title: string
  lead?: string
  children: ReactNode
}): ReactElement {
  return (
    <section id={id} className="card stack">
      <header>
        <h2>{title}</h2>
        {lead && <p className="fine-print">{lead}</p>}
      </header>
      {children}
    </section>
  )
}
