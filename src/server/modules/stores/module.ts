import type { Module } from '#server/module'
import { storeCalls } from './directory/api.js'
import { storePages } from './directory/console/stores.js'
import { favoriteStoreCalls } from './locator/api/favorites.js'
import { locationCalls } from './locator/api/locations.js'
import { favoriteStorePages } from './locator/pages/favorites.js'
import { locatorPages } from './locator/pages/locator.js'
import { sitemapPages } from './locator/pages/sitemap.js'
import { memberData } from './member-data.js'

export const stores: Module = {
  pages: [storePages, favoriteStorePages, locatorPages, sitemapPages],
  calls: [storeCalls, favoriteStoreCalls, locationCalls],
  memberData,
}
