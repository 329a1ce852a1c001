// Drizzle takes several times longer to write a query's text than SQLite takes to run it. These write it once, for
// the queries that every page or every order makes. Elsewhere, a plain query reads better.
//
//   const cartOf = preparedRow((sql: Reader, ownerId: Given<string>) =>
//     sql.select().from(carts).where(eq(carts.ownerId, ownerId)),
//   )
//   await cartOf(tx, ownerId)
import { DrizzleQueryError, Param, Placeholder, type Query, sql } from 'drizzle-orm'
import { sha256 } from '../ids.js'
import { createOrm, createTx } from './orm.js'
import { rowReaderFor } from './row-reader.js'
import type { Reader, Tx } from './types.js'

/** Stands for an argument while the text is written. */
export type Given<Value extends string | number | null> = Placeholder<string, Value>

type ValuesOf<Args> = { [Position in keyof Args]: Args[Position] extends Given<infer Value> ? Value : never }

interface Preparable {
  prepare(): { getQuery(): Query; mapAllResult(rows: unknown): unknown }
}

type Statement = (on: Reader, values: unknown[]) => Promise<unknown>

const unconnected = createTx(
  createOrm(() => []),
  [],
)

export const givenAt = (position: number): Placeholder => sql.placeholder(String(position))

export function prepared<On extends Reader, Args extends Placeholder[], Built extends Preparable>(
  build: (on: On, ...args: Args) => Built,
): (on: On, ...values: ValuesOf<Args>) => Promise<Awaited<Built>> {
  const args = Array.from({ length: build.length - 1 }, (_, position) => givenAt(position)) as Args
  let statement: Statement | undefined
  return (on, ...values) => {
    statement ??= compile((tx) => build(tx as Reader as On, ...args))
    return statement(on, values) as Promise<Awaited<Built>>
  }
}

/** Gives the first row, if there is one. */
export function preparedRow<On extends Reader, Args extends Placeholder[], Row>(
  build: (on: On, ...args: Args) => Preparable & PromiseLike<Row[]>,
): (on: On, ...values: ValuesOf<Args>) => Promise<Row | undefined> {
  const rowsOf = prepared(build)
  return async (on, ...values) => (await rowsOf(on, ...values))[0]
}

export function compile(build: (tx: Tx) => Preparable): Statement {
  const query = build(unconnected).prepare()
  const { sql: text, params } = query.getQuery()
  const name = sha256(text)
  const binders = params.map(buildBinder)
  const readRow = rowReaderFor(Reflect.get(query, 'fields') ?? [])

  return async (on, values) => {
    const bound = binders.map((bind) => bind(values))
    try {
      const rows = await on.runText(text, bound, name)
      return readRow ? rows.map(readRow) : query.mapAllResult(rows)
    } catch (error) {
      throw new DrizzleQueryError(text, bound, error as Error)
    }
  }
}

/** Drizzle's own placeholders would store a null as `'null'` in a JSON column, and as false in a boolean one. */
function buildBinder(param: unknown): (values: unknown[]) => unknown {
  const given = param instanceof Param ? param.value : param
  if (!(given instanceof Placeholder)) return () => param
  const position = Number(given.name)
  if (!(param instanceof Param)) return (values) => values[position]
  return (values) => (values[position] === null ? null : param.encoder.mapToDriverValue(values[position]))
}
