import { PAGE_ROWS, type Paged } from '#model/paged'

/** The database reads every row that it skips. What is further back is found by searching. */
const MAX_PAGES = 200

interface Ordered<Row> {
  limit(count: number): { offset(count: number): PromiseLike<Row[]> }
}

/** How many rows a page needs to be found: those before it, its own, and one that tells of a next. */
export const rowsThrough = (page: number): number => page * PAGE_ROWS + 1

export function readPage<Row>(query: Ordered<Row>, page: number): Promise<Paged<Row>> {
  return pageFrom(({ limit, offset }) => query.limit(limit).offset(offset), page)
}

/** Reads one row more than it shows, which tells whether there is a next page without counting the table. */
export async function pageFrom<Row>(
  read: (range: { limit: number; offset: number }) => PromiseLike<Row[]>,
  wantedPage: number,
): Promise<Paged<Row>> {
  const page = Math.min(wantedPage, MAX_PAGES)
  const rows = await read({ limit: PAGE_ROWS + 1, offset: (page - 1) * PAGE_ROWS })
  return { rows: rows.slice(0, PAGE_ROWS), page, hasMore: rows.length > PAGE_ROWS && page < MAX_PAGES }
}
