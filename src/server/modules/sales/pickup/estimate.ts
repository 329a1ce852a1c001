import type { Settings } from '#modules/settings'
import { MINUTE, SECOND } from '#platform/clock'

/** What the estimate needs to know of an order that a store has lately made. */
interface MadeOrder {
  items: number
  placedAt: number
  scheduledFor: number | null
  preparingAt: number | null
  readyAt: number
}

/** Taps this close together are one barista catching up, and say nothing about each order alone. */
const ONE_BURST_MS = 15 * SECOND
const BELIEVABLE_MS_AN_ITEM = { min: 10 * SECOND, max: 8 * MINUTE }
const SAMPLES = { min: 3, max: 15 }
const HANDOVER_MINUTES = 2
const MAX_MINUTES = 60

/** Minutes until a new order would be ready. Until the store has shown its own pace, the settings stand in. */
export function estimateMinutes(settings: Settings, made: MadeOrder[], queued: number, itemCount: number): number {
  const pace = msAnItem(made)
  const minutes = pace
    ? HANDOVER_MINUTES + Math.ceil(((queued + itemCount) * pace) / MINUTE)
    : settings.pickupEstimateMinutes + Math.floor((queued * settings.secondsPerItem * SECOND) / MINUTE)
  return Math.min(minutes, MAX_MINUTES)
}

/** The median time that an item has lately taken to make. Time spent idle, or on an earlier order, is left out. */
function msAnItem(orders: MadeOrder[]): number | undefined {
  const samples = listBursts(orders)
    .map(({ startedAt, readyAt, items }, index, bursts) => {
      const barFreeAt = bursts[index - 1]?.readyAt ?? 0
      return (readyAt - Math.max(startedAt, barFreeAt)) / items
    })
    .filter((ms) => ms >= BELIEVABLE_MS_AN_ITEM.min && ms <= BELIEVABLE_MS_AN_ITEM.max)
    .slice(-SAMPLES.max)
    .sort((a, b) => a - b)
  return samples.length >= SAMPLES.min ? samples[samples.length >> 1] : undefined
}

interface Burst {
  startedAt: number
  readyAt: number
  items: number
}

function listBursts(orders: MadeOrder[]): Burst[] {
  const finished = orders.map(({ items, placedAt, scheduledFor, preparingAt, readyAt }) => ({
    items,
    readyAt,
    startedAt: scheduledFor ? (preparingAt ?? readyAt) : placedAt,
  }))
  const bursts: Burst[] = []
  for (const order of finished.sort((a, b) => a.readyAt - b.readyAt)) {
    const last = bursts.at(-1)
    if (last && order.readyAt - last.readyAt < ONE_BURST_MS) {
      last.startedAt = Math.min(last.startedAt, order.startedAt)
      last.readyAt = order.readyAt
      last.items += order.items
    } else {
      bursts.push(order)
    }
  }
  return bursts
}
