import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { getDistanceUnit, type LocatorTab, type MapView, POSITION_HEADER, type Point, ZOOMS } from '#model/locator'
import { listRecentStores } from '#modules/sales'
import type { Deps } from '#platform/deps'
import type { Result } from '#platform/result'
import { openSearch, type Search, type UnknownFeature } from '../open-search.js'

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e-\d+)?$/

const degrees = (max: number) =>
  z.union([z.number(), z.string().max(40).trim().regex(DECIMAL).transform(Number)]).pipe(z.number().min(-max).max(max))
const point = z.object({ lat: degrees(90), lng: degrees(180) })
const mapView = point.extend({ zoom: degrees(ZOOMS.max).pipe(z.number().min(0)) })

/** A comma list, or the parameter repeated, as a form's checkboxes send it. */
export const featureList = z
  .union([z.string().max(1000), z.array(z.string().max(1000)).max(100)])
  .nullish()
  .transform((given) =>
    [...new Set([given ?? []].flat().flatMap((list) => list.split(',').map((code) => code.trim())))].filter(Boolean),
  )

export function readPoint(given: { lat?: unknown; lng?: unknown }): Point | undefined {
  return point.safeParse(given).data
}

/** `lat,lng,14z`. A zoom that the map doesn't have becomes the nearest that it does. */
export function readMapView(text: string): MapView | undefined {
  const [, lat, lng, zoom] = /^([^,]+),([^,]+),([^,]+)z$/.exec(text) ?? []
  const view = mapView.safeParse({ lat, lng, zoom }).data
  return view && { ...view, zoom: Math.max(ZOOMS.min, Math.round(view.zoom)) }
}

/** Where the browser says that it is, if it has sent that. */
export function readPosition({ headers }: FastifyRequest): Point | undefined {
  const [lat, lng] = String(headers[POSITION_HEADER]).split(',')
  return readPoint({ lat, lng })
}

export async function openSearchFor(
  deps: Deps,
  { settings, site, member }: FastifyRequest,
  features: string[] = [],
  tab?: LocatorTab,
): Promise<Result<Search, UnknownFeature>> {
  const recentStores = member ? await listRecentStores(deps.db.read, member.id) : []
  const unit = getDistanceUnit(site.locale)
  return openSearch(deps, { settings, memberId: member?.id ?? null, recentStores, unit, features, tab })
}
