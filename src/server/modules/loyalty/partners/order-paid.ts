import { HOTEL, isOn } from '#model/partners'
import { lockMember, readAddressHistory } from '#modules/identity'
import { readSettings } from '#modules/settings'
import { findStore } from '#modules/stores'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { grantStars } from '../stars/grant-stars.js'
import { tellPartner } from './events.js'
import { listLinks } from './links.js'
import { partnerWeekAt, scheduleWeekReview } from './partner-weeks.js'
import { paysForPurchases } from './programs.js'
import { stayBonusLeft } from './stays.js'
import { partnerPurchases } from './tables.js'

interface PaidOrder {
  memberId: string
  orderId: string
  storeNumber: string
  eligibleCents: number
  baseMilliStars: number
}

/** Joins the transaction that pays for the order. Each bonus is a share of the base, so bonuses add and never compound. */
export async function onOrderPaid(deps: Deps, tx: Tx, order: PaidOrder): Promise<void> {
  const { memberId, orderId, eligibleCents } = order
  const links = await listLinks(tx, memberId)
  if (links.length === 0 || eligibleCents === 0) return

  const history = await readAddressHistory(deps, tx, await lockMember(tx, memberId))
  const settings = await readSettings(deps, tx)
  const store = await findStore(tx, order.storeNumber)
  const paidAt = deps.clock.now()

  for (const link of links) {
    const { program } = link
    const isHotel = program === HOTEL
    if (!store || !isOn(settings, program) || (isHotel && store.country !== 'US')) continue

    const offered = Math.floor((order.baseMilliStars * settings.partnerBonusPercents[program]) / 100)
    const bonusMilliStars = isHotel
      ? Math.min(offered, await stayBonusLeft(tx, settings, link, history, paidAt))
      : offered
    const week = isHotel ? partnerWeekAt(settings, paidAt, store.timeZone) : undefined
    await tx
      .insert(partnerPurchases)
      .values({ orderId, program, memberId, eligibleCents, bonusMilliStars, week, paidAt })

    if (bonusMilliStars > 0) {
      const id = `partner:${program}:${orderId}`
      await grantStars(deps, tx, { id, memberId, milliStars: bonusMilliStars, reason: 'partner', orderId })
    }
    if (week) await scheduleWeekReview(deps, tx, memberId, week)
    if (paysForPurchases(program)) {
      await tellPartner(deps, tx, link, orderId, { type: 'purchase', amount: eligibleCents })
    }
  }
}
