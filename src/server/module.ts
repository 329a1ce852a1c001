import type { Deps } from '#platform/deps'
import type { EventReader } from '#platform/events/readers'
import type { JobHandler } from '#platform/jobs/queue'
import type { MemberData } from '#platform/member-data'
import type { Expiries } from '#platform/tidy'
import type { App } from './http/types.js'

type Routes = (app: App, deps: Deps) => void

/** What a module plugs into the running app. What it offers to other modules is in its `index.ts`. */
export interface Module {
  /** The customer's and the console's. */
  pages: Routes[]
  /** These answer in the language that the caller asks for. */
  calls?: Routes[]
  jobs?: JobHandler[]
  expiries?: Expiries
  memberData?: MemberData
  /** Its reactions to events. */
  readers?: EventReader[]
}
