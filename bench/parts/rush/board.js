import { setTimeout as sleep } from 'node:timers/promises'
import { Browser } from './browser.js'

const MOVE_MS = 500
const MOVE_FORM = /<form ([^>]*)><input [^>]*value="([^"]+)"\/><input [^>]*name="status" value="([^"]+)"/g

/** A store's board, whose barista presses each ticket's button a moment after it appears. */
export async function connectBoard(barista, storeNumber, traffic) {
  const browser = new Browser(barista, traffic)
  const path = `/admin/board/${storeNumber}`
  const pressed = new Set()

  async function press(orderId, status) {
    pressed.add(orderId + status)
    await sleep(MOVE_MS)
    board.show(await browser.submit(path, { orderId, status }))
  }
  const board = await browser.watch(path, (html) => {
    for (const [, form, orderId, status] of html.matchAll(MOVE_FORM)) {
      if (form.includes(`action="${path}"`) && !pressed.has(orderId + status)) void press(orderId, status)
    }
  })
  return board
}
