import { staffWith } from '#http/access'
import { listQuery, optionalChoice } from '#http/inputs'
import type { App } from '#http/types'
import { FOUND_KINDS } from '#model/support'
import { mainTimeZone } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { SupportSearchPage } from '#views/operations/support/console/search'
import { searchEverything } from '../search.js'
import { supportCardPages } from './card.js'
import { supportMemberPages } from './member.js'

export function supportPages(app: App, deps: Deps): void {
  const querystring = listQuery.extend({ kind: optionalChoice(FOUND_KINDS) })
  app.get('/admin/support', { config: staffWith('support'), schema: { querystring } }, async ({ query }, reply) =>
    reply.page(
      <SupportSearchPage found={await searchEverything(deps, query)} timeZone={await mainTimeZone(deps.db.read)} />,
    ),
  )
  supportMemberPages(app, deps)
  supportCardPages(app, deps)
}
