import assert from 'node:assert/strict'
import type { PushedMessage } from '#model/offline'
import { paths } from '#model/paths'
import { deliverText } from '#modules/identity'
import { readSettings } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { postOutside } from '#platform/gateways/outside-address'
import { sendPush } from '#platform/gateways/push'
import { readSite } from '#server/site'
import { appIconPath } from '#views/marketing/phone-app/manifest'
import { type AlertToSend, meetAlert } from '../ready-alerts.js'
import { findReceipt } from '../receipts.js'

/** It holds no name and nothing of what was ordered, since it shows on a locked screen. */
export function sendReadyAlert(deps: Deps, job: AlertToSend, post = postOutside): Promise<void> {
  return meetAlert(deps, job, async (alert, { orderId, validSeconds }) => {
    const receipt = await findReceipt(deps, orderId)
    assert(receipt, `No order ${orderId}`)
    const { order, store, locale, orderToken } = receipt
    const settings = await readSettings(deps)
    const { t, brand } = await readSite(deps, settings, locale)
    const words = t.app.ready

    if (alert.channel === 'text')
      return deliverText(deps, { to: alert.phone, text: words.text(order.code, store.name), validSeconds })
    const message: PushedMessage = {
      title: words.title,
      body: words.body(order.code, store.name),
      icon: appIconPath(brand, 'small'),
      lang: locale,
      path: paths.order(orderToken),
    }
    return sendPush(deps, alert.subscription, { text: JSON.stringify(message), validSeconds }, post)
  })
}
