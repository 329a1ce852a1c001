import type { Module } from '#server/module'
import { batchPages } from './batches/console.js'
import { cardCalls } from './cards/api/cards.js'
import { cardJobs } from './cards/jobs.js'
import { cardPages } from './cards/pages/cards.js'
import { giftCalls } from './gifts/api/gifts.js'
import { designPages } from './gifts/console/designs.js'
import { giftOrderPages } from './gifts/console/orders.js'
import { giftJobs } from './gifts/jobs.js'
import { artRoutes } from './gifts/pages/art.js'
import { cataloguePages } from './gifts/pages/catalogue.js'
import { claimPages } from './gifts/pages/claim.js'
import { formPages } from './gifts/pages/form.js'
import { paymentPages } from './gifts/pages/payment.js'
import { sentPages } from './gifts/pages/sent.js'
import { memberData } from './member-data.js'

export const storedValue: Module = {
  pages: [
    designPages,
    giftOrderPages,
    artRoutes,
    cataloguePages,
    claimPages,
    formPages,
    paymentPages,
    sentPages,
    cardPages,
    batchPages,
  ],
  calls: [cardCalls, giftCalls],
  jobs: [...cardJobs, ...giftJobs],
  memberData,
}
