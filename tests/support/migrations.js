import { readdirSync, readFileSync } from 'node:fs'
import { sql } from 'drizzle-orm'

/** Runs a migration that only changes rows, over data that a test has made look like an earlier release's. */
export async function rerunMigration(shop, name) {
  const folder = `migrations/${process.env.TEST_DATABASE_URL ? 'postgres' : 'sqlite'}`
  const file = readdirSync(folder).find((each) => each.endsWith(`-${name}.sql`))
  for (const statement of readFileSync(`${folder}/${file}`, 'utf8').split(';').slice(0, -1)) {
    await shop.deps.db.tx((tx) => tx.run(sql.raw(statement)))
  }
}
