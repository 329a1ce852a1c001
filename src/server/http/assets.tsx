import type { FastifyReply } from 'fastify'
import Negotiator from 'negotiator'
import type { ReactElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { z } from 'zod'
import { parseArtName } from '#model/art'
import { CARD_DESIGNS } from '#model/card'
import type { Deps } from '#platform/deps'
import { readPicture } from '#platform/uploads'
import { Illustration } from '#views/art/illustration'
import { buildInks } from '#views/art/inks'
import { CardPicture, MethodPicture } from '#views/art/payment-pictures'
import { BrandIcon } from '#views/ui/logo'
import { paletteStylesheet } from '#views/ui/palette'
import { readBuiltFile } from './built-files.js'
import type { App } from './types.js'

const FOREVER = 'public, max-age=31536000, immutable'
const A_DAY = 'public, max-age=86400'
const NOT_CRAWLED = ['/admin', '/orders/', '/pickup', '/gift/claim/', '/gift/sent/', '/sandbox/']

const named = { params: z.object({ name: z.string() }) }
const coloured = { params: z.object({ hex: z.string().regex(/^[0-9a-f]{6}$/i) }) }

const sendDrawing = (reply: FastifyReply, drawing: ReactElement): FastifyReply =>
  reply.type('image/svg+xml').header('cache-control', A_DAY).send(renderToStaticMarkup(drawing))

/** What is the same for everyone, and so is served without a session or the settings. */
export async function assetRoutes(app: App, deps: Deps): Promise<void> {
  const missing = (reply: FastifyReply): FastifyReply => reply.status(404).type('text/plain').send('Not found')

  app.get('/assets/:name', { schema: named }, async (request, reply) => {
    const { name } = request.params
    const file = await readBuiltFile(name, new Negotiator(request).encodings(['br', 'gzip']))
    if (!file) return missing(reply)
    if (file.encoding) reply.header('content-encoding', file.encoding)
    return reply.type(file.type).header('cache-control', FOREVER).header('vary', 'accept-encoding').send(file.bytes)
  })

  app.get('/art/:name.svg', { schema: named }, (request, reply) => {
    const art = parseArtName(request.params.name)
    return art ? sendDrawing(reply, <Illustration art={art} />) : missing(reply)
  })

  const designed = { params: coloured.params.extend({ design: z.enum(CARD_DESIGNS) }) }
  app.get('/art/cards/:design/:hex.svg', { schema: designed }, ({ params: { design, hex } }, reply) =>
    sendDrawing(reply, <CardPicture design={design} brandColor={`#${hex}`} />),
  )

  app.get('/art/payment-methods/:name.svg', { schema: named }, ({ params }, reply) =>
    sendDrawing(reply, <MethodPicture brand={params.name} />),
  )

  app.get('/uploads/:name.webp', { schema: named }, async (request, reply) => {
    const picture = /^[\w-]+$/.test(request.params.name) && (await readPicture(deps, request.params.name))
    return picture ? reply.type('image/webp').header('cache-control', FOREVER).send(picture) : missing(reply)
  })

  app.get('/brand/:hex/:version.css', { schema: coloured }, (request, reply) =>
    reply
      .type('text/css')
      .header('cache-control', FOREVER)
      .send(paletteStylesheet(`#${request.params.hex}`).css),
  )

  app.get('/brand/:hex.svg', { schema: coloured }, (request, reply) => {
    const color = `#${request.params.hex}`
    const icon = renderToStaticMarkup(<BrandIcon color={color} ink={buildInks(color).onBrand} />)
    return reply.type('image/svg+xml').header('cache-control', A_DAY).send(icon)
  })

  const robots = [
    'User-agent: *',
    ...NOT_CRAWLED.map((path) => `Disallow: ${path}`),
    `Sitemap: ${deps.env.publicUrl}/sitemap.xml`,
  ]
  app.get('/robots.txt', (_, reply) => reply.type('text/plain').send(`${robots.join('\n')}\n`))
}
