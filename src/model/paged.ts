/** One page of a long list. Pages count from 1. */
export interface Paged<Row> {
  rows: Row[]
  page: number
  hasMore: boolean
}

export const PAGE_ROWS = 50

/** A page of a list that is in memory. */
export function slicePage<Row>(all: readonly Row[], page: number, size = PAGE_ROWS): Paged<Row> {
  const end = page * size
  return { rows: all.slice(end - size, end), page, hasMore: all.length > end }
}
