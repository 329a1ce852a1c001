// Who is looking. A cached page is rendered without this, and dependency-cruiser keeps its views from importing it.
import assert from 'node:assert/strict'
import { createContext, use } from 'react'
import type { Member } from '#model/member'
import type { SetupStep } from '#model/setup'
import type { Staff } from '#model/staff'
import type { Page } from './context.js'

export interface PersonalPage extends Page {
  member: Member | null
  staff: Staff | null
  /** For an owner in the console: what still stands before the first order. */
  missingStep?: SetupStep
}

export const PersonalPageContext = createContext<PersonalPage | null>(null)

export function usePersonalPage(): PersonalPage {
  const page = use(PersonalPageContext)
  assert(page, 'A cached page may not read who is looking. Render it with reply.page')
  return page
}
