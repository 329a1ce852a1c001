import type { Deps } from '#platform/deps'
import type { App } from '../types.js'
import { appPages } from './apps.js'
import { availabilityPages } from './availability.js'
import { boardPages } from './board.js'
import { employeePages } from './employees.js'
import { feedPages } from './feed/index.js'
import { giftPages } from './gifts/index.js'
import { importPages } from './imports/index.js'
import { menuPages } from './menu/index.js'
import { newsletterPages } from './newsletters.js'
import { offerPages } from './offers.js'
import { orderPages } from './orders.js'
import { ownAccountPages } from './own-account.js'
import { phrasePages } from './phrases.js'
import { reportPages } from './reports/index.js'
import { settingsPages } from './settings/index.js'
import { setupPages } from './setup.js'
import { signInPages } from './sign-in.js'
import { ssoPages } from './sso.js'
import { staffPages } from './staff.js'
import { storePages } from './stores/index.js'
import { supportPages } from './support/index.js'
import { systemPages } from './system/index.js'
import { tillPages } from './till/index.js'

export function consoleRoutes(app: App, deps: Deps): void {
  signInPages(app, deps)
  boardPages(app, deps)
  tillPages(app, deps)
  availabilityPages(app, deps)
  menuPages(app, deps)
  storePages(app, deps)
  setupPages(app, deps)
  settingsPages(app, deps)
  ssoPages(app, deps)
  orderPages(app, deps)
  supportPages(app, deps)
  reportPages(app, deps)
  ownAccountPages(app, deps)
  staffPages(app, deps)
  employeePages(app, deps)
  newsletterPages(app, deps)
  appPages(app, deps)
  offerPages(app, deps)
  feedPages(app, deps)
  giftPages(app, deps)
  importPages(app, deps)
  phrasePages(app, deps)
  systemPages(app, deps)
}
