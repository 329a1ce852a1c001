import { basename } from 'node:path'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { renderToStaticMarkup } from 'react-dom/server'
import { z } from 'zod'
import { anyone } from '#http/access'
import { id } from '#http/inputs'
import { perMinute } from '#http/limits'
import { notFound } from '#http/respond'
import type { App } from '#http/types'
import { GIFT_ART_SIZE, type GiftDrawing } from '#model/gift-design'
import type { Deps } from '#platform/deps'
import { readPicture } from '#platform/uploads'
import { GiftPicture } from '#views/stored-value/gifts/art/gift-picture'
import { findDesign } from '../designs.js'

const schema = { params: z.object({ productNumber: id }) }

const draw = ({ site }: FastifyRequest, drawing: GiftDrawing): Buffer =>
  Buffer.from(renderToStaticMarkup(<GiftPicture drawing={drawing} brandColor={site.brand.color} />))

/** Webmail shows a picture inside its own site. */
const sendPicture = (reply: FastifyReply, type: string, bytes: Buffer): FastifyReply =>
  reply
    .type(type)
    .headers({ 'cache-control': 'public, max-age=86400', 'cross-origin-resource-policy': 'cross-origin' })
    .send(bytes)

export function artRoutes(app: App, deps: Deps): void {
  app.get('/gift/art/:productNumber.svg', { config: anyone, schema }, async (request, reply) => {
    const art = (await findDesign(deps.db.read, request.params.productNumber))?.art
    return art && 'drawing' in art ? sendPicture(reply, 'image/svg+xml', draw(request, art.drawing)) : notFound(reply)
  })

  const rasterizing = { config: { ...anyone, ...perMinute(60) }, schema }
  app.get('/gift/art/:productNumber.png', rasterizing, async (request, reply) => {
    const art = (await findDesign(deps.db.read, request.params.productNumber))?.art
    if (!art) return notFound(reply)
    const source =
      'drawing' in art ? draw(request, art.drawing) : await readPicture(deps, basename(art.imageUrl, '.webp'))
    const { default: sharp } = await import('sharp')
    return sendPicture(reply, 'image/png', await sharp(source).resize(GIFT_ART_SIZE).png().toBuffer())
  })
}
