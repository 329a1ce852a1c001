import { signal } from '@preact/signals-core'
import type { CartState } from '#model/cart-state'

export const cartSignal = signal<CartState | undefined>(undefined)
export const changesUnderWay = signal(0)
