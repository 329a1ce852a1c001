import type { FastifyRequest } from 'fastify'
import { withoutAnswer } from '#model/forms'
import { localPath } from '#model/paths'

/** The page that was asked for or, for a post, the page that held its form. Empty where that isn't known. */
export function pageBehind({ method, url, headers }: FastifyRequest): string {
  if (method === 'GET') return url
  const referer = URL.parse(headers.referer ?? '')
  return localPath(referer && withoutAnswer(referer.pathname + referer.search), '')
}
