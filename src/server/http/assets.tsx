import fastifyStatic from '@fastify/static'
import type { FastifyReply } from 'fastify'
import { renderToStaticMarkup } from 'react-dom/server'
import { z } from 'zod'
import { parseArtName } from '#client/shared/art'
import type { Deps } from '#platform/deps'
import { projectPath } from '#platform/project'
import { readPicture } from '#platform/uploads'
import { Illustration } from '#views/art/illustration'
import { inksOf } from '#views/art/inks'
import { BrandIcon } from '#views/ui/logo'
import type { App } from './types.js'

const FOREVER = 'public, max-age=31536000, immutable'
const A_DAY = 'public, max-age=86400'
const NOT_CRAWLED = ['/admin', '/orders/', '/pickup', '/gift/claim/', '/gift/sent/', '/sandbox/']

const named = { params: z.object({ name: z.string() }) }
const coloured = { params: z.object({ hex: z.string().regex(/^[0-9a-f]{6}$/i) }) }

/** What is the same for everyone, and so is served without a session or the settings. */
export async function assetRoutes(app: App, deps: Deps): Promise<void> {
  const missing = (reply: FastifyReply): FastifyReply => reply.status(404).type('text/plain').send('Not found')

  await app.register(
    async (scope) => {
      scope.setNotFoundHandler((_, reply) => missing(reply))
      await scope.register(fastifyStatic, {
        root: projectPath('dist', 'public'),
        preCompressed: true,
        immutable: true,
        maxAge: '1y',
        etag: false,
        lastModified: false,
        acceptRanges: false,
      })
    },
    { prefix: '/assets' },
  )

  app.get('/art/:name.svg', { schema: named }, (request, reply) => {
    const art = parseArtName(request.params.name)
    if (!art) return missing(reply)
    return reply
      .type('image/svg+xml')
      .header('cache-control', A_DAY)
      .send(renderToStaticMarkup(<Illustration art={art} />))
  })

  app.get('/uploads/:name.webp', { schema: named }, async (request, reply) => {
    const picture = /^[\w-]+$/.test(request.params.name) && (await readPicture(deps, request.params.name))
    return picture ? reply.type('image/webp').header('cache-control', FOREVER).send(picture) : missing(reply)
  })

  // The policy allows no inline style, so the one colour that every token derives from is a file.
  app.get('/brand/:hex.css', { schema: coloured }, (request, reply) =>
    reply.type('text/css').header('cache-control', FOREVER).send(`:root{--brand:#${request.params.hex}}`),
  )

  app.get('/brand/:hex.svg', { schema: coloured }, (request, reply) => {
    const color = `#${request.params.hex}`
    const icon = renderToStaticMarkup(<BrandIcon color={color} ink={inksOf(color).onBrand} />)
    return reply.type('image/svg+xml').header('cache-control', A_DAY).send(icon)
  })

  const robots = [
    'User-agent: *',
    ...NOT_CRAWLED.map((path) => `Disallow: ${path}`),
    `Sitemap: ${deps.env.publicUrl}/sitemap.xml`,
  ]
  app.get('/robots.txt', (_, reply) => reply.type('text/plain').send(`${robots.join('\n')}\n`))
}
