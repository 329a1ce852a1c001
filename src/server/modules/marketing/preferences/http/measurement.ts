import type { FastifyRequest } from 'fastify'
import { cookieFor } from '#http/session'
import type { Deps } from '#platform/deps'

export const sendsGpc = (request: FastifyRequest): boolean => request.headers['sec-gpc'] === '1'

export const refusalCookie = (deps: Deps) => cookieFor(deps, 'no-measurement')

export function refusesMeasurement(deps: Deps, request: FastifyRequest): boolean {
  return sendsGpc(request) || Boolean(request.cookies[refusalCookie(deps).name])
}
