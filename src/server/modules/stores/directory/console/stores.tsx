import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { staffWith } from '#http/access'
import { type Editable, editorAt } from '#http/editor/editor'
import type { Fields } from '#http/editor/fields'
import { listQuery, optionalChoice } from '#http/inputs'
import { notFound, redirect, refuse } from '#http/respond'
import { getStaff } from '#http/staff-session'
import type { App } from '#http/types'
import { cataloguePaths } from '#model/catalogue'
import { COUNTRIES } from '#model/markets'
import { DERIVED_FEATURES, STORE_STATES, type Store } from '#model/store'
import type { Deps } from '#platform/deps'
import { StorePage } from '#views/stores/directory/console/store'
import { StoreEditorPage } from '#views/stores/directory/console/store-editor'
import { StoreListPage } from '#views/stores/directory/console/store-list'
import { editStore, storeVersion, updateStore } from '../edit-store.js'
import { findStore } from '../find-stores.js'
import { ownStore, storeParams } from '../http/own-store.js'
import { getStoreState, pageOfStores } from '../manage-stores.js'
import { weekAhead } from '../open-hours.js'
import { MAX_PAUSE_MINUTES, mayChangePause, pauseStore } from '../run-store.js'
import { storeSchema } from '../schema.js'
import { blankStore, readStore, storeDraft, storeLike } from './store-form.js'

const ONE = '/admin/stores/:storeNumber'

const modelQuery = z.object({ like: z.string().catch('') })

export function storePages(app: App, deps: Deps): void {
  const config = staffWith('stores')

  const querystring = listQuery.extend({ state: optionalChoice(STORE_STATES) })
  app.get('/admin/stores', { config, schema: { querystring } }, async (request, reply) =>
    reply.page(<StoreListPage found={await pageOfStores(deps, request.query, getStaff(request).storeNumbers)} />),
  )

  app.get(ONE, { config, schema: { params: storeParams } }, async (request, reply) => {
    const store = await ownStore(deps, request)
    if (!store) return notFound(reply)
    const week = weekAhead(store.hours, store.timeZone, deps.clock.now())
    const mayResume = await mayChangePause(deps, deps.db.read, getStaff(request), store)
    return reply.page(<StorePage mayResume={mayResume} store={store} state={getStoreState(deps, store)} week={week} />)
  })

  editorAt(app, '/admin/stores/new', 'settings', async (request) => {
    const { like } = modelQuery.parse(request.query)
    const model = like ? await findStore(deps.db.read, like) : undefined
    const blank = editable(deps, request)
    return model ? { ...blank, draft: storeLike(model, deps.clock.now()) } : blank
  })

  editorAt(app, `${ONE}/edit`, 'settings', async (request) => {
    const store = await ownStore(deps, request)
    return store && editable(deps, request, store)
  })

  const pausing = {
    params: storeParams,
    body: z.object({ minutes: z.coerce.number().int().min(0).max(MAX_PAUSE_MINUTES) }),
  }
  app.post(`${ONE}/pause`, { config, schema: pausing }, async (request, reply) => {
    const store = await ownStore(deps, request)
    if (!store) return notFound(reply)
    const paused = await pauseStore(deps, getStaff(request), store.storeNumber, request.body.minutes)
    if (!paused.ok) return refuse(reply, 403, paused.error)
    return redirect(reply, cataloguePaths.store(store.storeNumber))
  })

  for (const change of ['close', 'reopen']) {
    app.post(`${ONE}/${change}`, { config: staffWith('settings') }, async (request, reply) => {
      const store = await ownStore(deps, request)
      if (!store) return notFound(reply)
      await updateStore(deps, store.storeNumber, { isClosed: change === 'close' })
      return redirect(reply, cataloguePaths.store(store.storeNumber))
    })
  }
}

function editable(deps: Deps, { settings }: FastifyRequest, store?: Store): Editable<Store> {
  // What an import has brought in stays on offer, so that saving doesn't drop it.
  const countries = [...new Set([...COUNTRIES, store?.country ?? 'US'])]
  const amenities = Object.fromEntries([
    ...(store?.amenities ?? []).map((code) => [code, code]),
    ...settings.features.filter(({ code }) => !DERIVED_FEATURES.includes(code)).map(({ code, name }) => [code, name]),
  ])
  const offered = { countries, amenities: Object.keys(amenities) }
  const tileCredit = settings.mapTileUrl ? settings.mapTileAttribution : null
  const usualCapacity = settings.slotCapacityItems

  async function readNumber(fields: Fields): Promise<string> {
    const number = fields.required('storeNumber', 64)
    // These can't be the last part of an address.
    const isReserved = ['new', '.', '..'].includes(number)
    if (isReserved || (await findStore(deps.db.read, number)))
      fields.refuse('storeNumber', fields.t.storeConsole.errors.taken)
    return number
  }

  return {
    draft: store ? storeDraft(store, deps.clock.now()) : blankStore(deps.clock.now()),
    version: storeVersion(store),
    page: (
      <StoreEditorPage {...{ store, countries, amenities, usualCapacity, tileCredit }} mapView={settings.mapDefaults} />
    ),
    read: async (fields) => readStore(fields, store?.storeNumber ?? (await readNumber(fields)), offered, store),
    save: (edited, seenVersion) => editStore(deps, storeSchema.parse(edited), seenVersion),
    next: ({ storeNumber }) => cataloguePaths.store(storeNumber),
  }
}
