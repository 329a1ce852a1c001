import { z } from 'zod'
import { anyone } from '#http/access'
import { id } from '#http/inputs'
import { perMinute } from '#http/limits'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { withStatusFor } from '#modules/identity/accounts/http/inputs'
import type { Deps } from '#platform/deps'
import { BalancePage } from '#views/stored-value/gifts/balance'
import { CataloguePage } from '#views/stored-value/gifts/catalogue'
import { rememberCard } from '../../cards/http/checked-card.js'
import { typedCardFields } from '../../cards/http/inputs.js'
import { checkBalance } from '../../cards/prove-card.js'
import { designsOnSale } from '../designs.js'

export function cataloguePages(app: App, deps: Deps): void {
  app.get('/gift', { config: anyone }, async ({ settings }, reply) =>
    reply.page(<CataloguePage designs={await designsOnSale(deps.db.read)} settings={settings} />),
  )

  const inCategory = { config: anyone, schema: { params: z.object({ categoryUrn: id }) } }
  app.get('/gift/category/:categoryUrn', inCategory, async ({ params, settings }, reply) => {
    const designs = await designsOnSale(deps.db.read)
    const only = designs.find(({ category }) => category === params.categoryUrn)?.category
    return only
      ? reply.page(<CataloguePage designs={designs} settings={settings} only={only} />)
      : redirect(reply, '/gift')
  })

  app.get('/gift/balance', { config: anyone }, (_, reply) => reply.page(<BalancePage />))

  const checking = { config: { ...anyone, ...perMinute(30) }, schema: { body: typedCardFields } }
  app.post('/gift/balance', checking, async ({ ip, body }, reply) => {
    const card = await checkBalance(deps, ip, body)
    if (card.ok && !card.value.isRegistered) rememberCard(deps, reply.request, body)
    return card.ok
      ? reply.page(<BalancePage cardNumber={body.cardNumber} card={card.value} />)
      : withStatusFor(reply, card.error, 422).page(<BalancePage cardNumber={body.cardNumber} problem={card.error} />)
  })
}
