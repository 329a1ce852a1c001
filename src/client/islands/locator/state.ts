import { signal } from '@preact/signals-core'

/** What the search box should say. It changes with each new search. */
export const placeSignal = signal<{ text: string } | undefined>(undefined)
