import type { Deps } from '#platform/deps'
import type { App } from '../../types.js'
import { employeePages } from './employees.js'
import { ownAccountPages } from './own-account.js'
import { signInPages } from './sign-in.js'
import { staffPages } from './staff.js'

export function peoplePages(app: App, deps: Deps): void {
  signInPages(app, deps)
  ownAccountPages(app, deps)
  staffPages(app, deps)
  employeePages(app, deps)
}
