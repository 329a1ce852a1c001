import type { FastifyReply } from 'fastify'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { z } from 'zod'
import { anyone } from '#http/access'
import { perMinute } from '#http/limits'
import { notFound } from '#http/respond'
import type { App } from '#http/types'
import { storePath } from '#model/store'
import type { Deps } from '#platform/deps'
import { readDirectory } from '../../directory/directory.js'

const PAGES = ['/', '/menu', '/store-locator']
/** The protocol allows 50,000. Fewer keep each answer quick. */
const MAX_ADDRESSES = 5000

export function sitemapPages(app: App, deps: Deps): void {
  const schema = { querystring: z.object({ page: z.coerce.number().int().min(1).max(10_000).optional() }) }

  app.get('/sitemap.xml', { config: { ...anyone, ...perMinute(60) }, schema }, async (request, reply) => {
    const { stores } = await readDirectory(deps.db.read)
    const paths = [...PAGES, ...stores.map((store) => storePath(store))]
    const length = Math.ceil(paths.length / MAX_ADDRESSES)
    const { page } = request.query
    if (!page && length > 1) {
      const pages = Array.from({ length }, (_, index) => `/sitemap.xml?page=${index + 1}`)
      return send(reply, ['sitemapindex', 'sitemap'], pages)
    }
    const listed = paths.slice(((page ?? 1) - 1) * MAX_ADDRESSES).slice(0, MAX_ADDRESSES)
    return listed.length > 0 ? send(reply, ['urlset', 'url'], listed) : notFound(reply)
  })
}

function send(reply: FastifyReply, [list, entry]: [string, string], paths: string[]): FastifyReply {
  const { publicUrl } = reply.request.site
  const entries = paths.map((path) => createElement(entry, { key: path }, createElement('loc', null, publicUrl + path)))
  const xml = renderToStaticMarkup(
    createElement(list, { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' }, entries),
  )
  return reply
    .type('application/xml')
    .header('cache-control', 'public, max-age=3600')
    .send(`<?xml version="1.0" encoding="UTF-8"?>${xml}`)
}
