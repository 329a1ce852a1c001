import type { FastifyReply, FastifyRequest } from 'fastify'
import { ANSWER_PARAMETER, answerIn, FORM_ACCEPTED_COOKIE } from '#model/forms'
import { HEADERS } from '#model/offline'
import { localPath } from '#model/paths'
import { findAnswer, saveAnswer } from '#platform/answer-store'
import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { newToken } from '#platform/ids'
import { pageBehind } from './page-behind.js'
import { cookieFor } from './session.js'
import type { App } from './types.js'

const TYPED_WORK_MS = 30 * MINUTE
/** An outcome may show a secret, such as recovery codes, so it lasts no longer than a recent sign-in. */
const OUTCOME_MS = 10 * MINUTE
/** Anyone can have a form refused, so little is stored for any but staff. An ordinary page takes about 8 KB. */
const MAX_PUBLIC_BYTES = 48 * 1024

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Opening the address uses something up, so its page is stored like the answer to a form. */
    isOneTime?: boolean
  }
}

/**
 * Keeps posts out of the browser's history. A route may answer a form with a page: the form with its mistakes, or a
 * secret that is shown once. That page is stored, and the browser is redirected to it, so that Back, Forward and a
 * reload show it again and send nothing. It opens only for the same browser and sign-in, and only until another of
 * their forms is accepted. After that its address shows the ordinary page.
 */
export function useFormAnswers(app: App, deps: Deps): void {
  const browser = cookieFor(deps, 'answers')
  const accepted = cookieFor(deps, FORM_ACCEPTED_COOKIE)

  const buildAnswerKey = ({ session }: FastifyRequest, browserKey: string, token: string): string =>
    JSON.stringify([browserKey, token, session.memberSessionId, session.staff?.id])

  app.addHook('preValidation', async (request, reply) => {
    const token = request.method === 'GET' && request.url !== request.originalUrl && answerIn(request.originalUrl)
    const answer =
      token && (await findAnswer(deps, buildAnswerKey(request, request.cookies[browser.name] ?? '', token)))
    if (!answer) return
    reply.removeHeader(HEADERS.cacheFor)
    return reply.status(answer.status).type('text/html; charset=utf-8').send(answer.html)
  })

  app.addHook('onSend', async (request, reply, payload) => {
    if (!isFormOfBrowser(reply) || reply.statusCode >= 500) return payload
    const isAccepted = wasAccepted(reply)
    const earlierKey = request.cookies[browser.name]
    if (isAccepted) reply.setCookie(accepted.name, newToken(), { ...accepted.options, httpOnly: false })

    if (!isPageToStore(reply, payload)) {
      if (isAccepted && earlierKey && isNavigation(request)) reply.clearCookie(browser.name, browser.options)
      return payload
    }
    const browserKey = (!isAccepted && earlierKey) || newToken()
    const token = newToken()
    const isSaved = await saveAnswer(
      deps,
      buildAnswerKey(request, browserKey, token),
      { status: reply.statusCode, html: payload },
      { lifetimeMs: isAccepted ? OUTCOME_MS : TYPED_WORK_MS, maxBytes: request.staff ? Infinity : MAX_PUBLIC_BYTES },
    ).catch((err) => request.log.error({ err }, "a form's answer was not stored"))
    if (!isSaved) return payload

    // A form without an `action` posts to the address of its page, so that is kept wherever it can be opened.
    const canBeOpened = app.hasRoute({ method: 'GET', url: request.routeOptions.url ?? '' })
    const page = localPath(canBeOpened ? request.url : pageBehind(request), '/')
    reply.status(303).setCookie(browser.name, browserKey, browser.options)
    reply.header('location', `${page}${page.includes('?') ? '&' : '?'}${ANSWER_PARAMETER}=${token}`)
    return ''
  })
}

/** Over plain HTTP a browser sends only the second of these. */
const isNavigation = ({ headers }: FastifyRequest): boolean =>
  headers['sec-fetch-mode'] === 'navigate' || headers['upgrade-insecure-requests'] === '1'

/** A post that was turned away unread, as by a rate limit, has no body and costs no write. */
function isFormOfBrowser({ request, statusCode }: FastifyReply): boolean {
  const { method, body, headers, url, originalUrl, routeOptions } = request
  const wasRead = body !== undefined || statusCode === 413
  const isForm = method === 'POST' ? wasRead : routeOptions.config.isOneTime === true && url === originalUrl
  return isForm && (isNavigation(request) || 'hx-request' in headers)
}

function wasAccepted({ statusCode, leftNotice, request }: FastifyReply): boolean {
  const onlyRedraws = request.routeOptions.config.hasDrafts && 'redraft' in Object(request.body)
  return statusCode < 400 && leftNotice?.tone !== 'problem' && !onlyRedraws
}

/** A page that moves on by itself leaves nothing in the history. */
function isPageToStore(reply: FastifyReply, payload: unknown): payload is string {
  const isPage = typeof payload === 'string' && String(reply.getHeader('content-type')).startsWith('text/html')
  return isPage && isNavigation(reply.request) && reply.statusCode !== 202 && !reply.hasHeader('refresh')
}
