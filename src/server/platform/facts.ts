import { and, eq, lt } from 'drizzle-orm'
import type { Reader, Tx } from './database/index.js'
import { type Given, preparedRow } from './database/prepared.js'
import { facts } from './tables.js'

const factNamed = preparedRow((sql: Reader, name: Given<string>) =>
  sql.select({ value: facts.value }).from(facts).where(eq(facts.name, name)),
)

export async function readFact(sql: Reader, name: string): Promise<string | undefined> {
  return (await factNamed(sql, name))?.value
}

export async function writeFact(tx: Tx, name: string, value: string): Promise<void> {
  await tx.insert(facts).values({ name, value }).onConflictDoUpdate({ target: facts.name, set: { value } })
}

/** Sets a fact whose value sorts before this one. Of several nodes that try at once, one is told true. */
export async function advanceFact(tx: Tx, name: string, value: string): Promise<boolean> {
  const isBehind = and(eq(facts.name, name), lt(facts.value, value))
  return (await tx.update(facts).set({ value }).where(isBehind).returning()).length > 0
}

export async function dropFact(tx: Tx, name: string): Promise<void> {
  await tx.delete(facts).where(eq(facts.name, name))
}
