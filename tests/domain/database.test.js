import { eq, isNotNull, sql } from 'drizzle-orm'
import t from 'tap'
import { openDatabase } from '#platform/database/index'
import { prepared } from '#platform/database/prepared'
import { jobs } from '#platform/jobs/tables'
import { readKeyValue, writeKeyValue } from '#platform/key-values'
import { describeError } from '#platform/log'
import { fail, ok } from '#platform/result'
import { revisioned, startRevisions } from '#platform/revisioned'
import { keyValues } from '#platform/tables'
import { newInstallation } from '../support/installation.js'

/** Two connections to one new database, as two processes would have. */
async function openTwice(t) {
  const { env, remove } = await newInstallation()
  const place = { databaseUrl: env.DATABASE_URL, dataDir: env.DATA_DIR }
  const both = await Promise.all([openDatabase(place), openDatabase(place)])
  t.teardown(async () => {
    await Promise.all(both.map((db) => db.close()))
    await remove()
  })
  return both
}

t.test('a failure or a throw rolls back only its own work, and runs no effect', async (t) => {
  const [db] = await openTwice(t)
  const effects = []
  const write = (name, end) =>
    db.tx(async (tx) => {
      await writeKeyValue(tx, name, 'written')
      tx.afterCommit(() => effects.push(name))
      return end()
    })

  const outcomes = await Promise.allSettled([
    write('failed', () => fail({ code: 'NO' })),
    write('thrown', () => Promise.reject(new Error('bug'))),
    write('kept', ok),
  ])

  t.same(
    outcomes.map(({ status }) => status),
    ['fulfilled', 'rejected', 'fulfilled'],
  )
  t.same(await db.read.select({ name: keyValues.name }).from(keyValues), [{ name: 'kept' }])
  t.same(effects, ['kept'])
})

t.test('a reader never sees uncommitted work', async (t) => {
  const [db] = await openTwice(t)
  await db.tx(async (tx) => {
    await writeKeyValue(tx, 'draft', 'yes')
    t.equal(await readKeyValue(db.read, 'draft'), undefined)
  })
  t.equal(await readKeyValue(db.read, 'draft'), 'yes')
})

t.test('updating the row first makes a read-then-write safe across connections', async (t) => {
  const both = await openTwice(t)
  await both[0].tx((tx) => writeKeyValue(tx, 'count', '0'))
  const addOne = (db) =>
    db.tx(async (tx) => {
      const [row] = await tx.update(keyValues).set({ name: 'count' }).where(eq(keyValues.name, 'count')).returning()
      await writeKeyValue(tx, 'count', String(Number(row.value) + 1))
    })

  await Promise.all(Array.from({ length: 100 }, (_, index) => addOne(both[index % 2])))
  t.equal(await readKeyValue(both[1].read, 'count'), '100')
})

t.test('a cached collection follows another connection, and ignores a rollback', async (t) => {
  const [ours, theirs] = await openTwice(t)
  await startRevisions(ours)
  let loads = 0
  const motto = revisioned('motto', (reader) => {
    loads += 1
    return readKeyValue(reader, 'motto')
  })
  const change = (value, end) =>
    theirs.tx(async (tx) => {
      await motto.revise(tx)
      await writeKeyValue(tx, 'motto', value)
      return end
    })

  await change('first', ok())
  t.same([await motto.get(ours.read), await motto.get(ours.read), loads], ['first', 'first', 1])
  await change('never', fail({ code: 'NO' }))
  t.equal(await motto.get(ours.read), 'first')
  await change('second', ok())
  t.equal(await motto.get(ours.read), 'second')

  const seen = await ours.tx(async (tx) => {
    const before = await motto.get(tx)
    await motto.revise(tx)
    await writeKeyValue(tx, 'motto', 'third')
    return [before, await motto.get(tx)]
  })
  t.same(seen, ['second', 'third'], 'a transaction sees its own change')
  await change('fourth', ok())
  t.equal(await ours.tx((tx) => motto.get(tx)), 'fourth')
})

t.test('a prepared query reads what a plain one does', async (t) => {
  const [db] = await openTwice(t)
  const job = { kind: 'test', status: 'waiting', runAt: 0, leasedUntil: 0, attempts: 0 }
  const rows = [
    { ...job, id: 'a', payload: { cents: [5] } },
    { ...job, id: 'b', payload: 'text', lastError: '' },
  ]
  await db.tx((tx) => tx.insert(jobs).values(rows))
  const { id, payload, lastError } = jobs
  const selections = [
    undefined,
    { payload, isTroubled: isNotNull(lastError).mapWith(Boolean) },
    { id, nested: { payload, lastError } },
    { named: sql`${id}`.as('named') },
  ]
  for (const selection of selections) {
    const query = (reader) => reader.select(selection).from(jobs).orderBy(id).limit(2)
    t.strictSame(await prepared(query)(db.read), await query(db.read))
  }
})

t.test('a question mark in text is not a parameter', async (t) => {
  const [db] = await openTwice(t)
  await db.tx((tx) => writeKeyValue(tx, 'who?', 'me?'))
  t.same(
    await db.read
      .select({ asked: sql`'why?' || ${keyValues.value}` })
      .from(keyValues)
      .where(eq(keyValues.name, 'who?')),
    [{ asked: 'why?me?' }],
  )
})

t.test('a logged database error holds no values', async (t) => {
  const [db] = await openTwice(t)
  const insert = () => db.tx((tx) => tx.insert(keyValues).values({ name: 'hush-hush', value: 'hush-hush' }))
  await insert()
  const described = JSON.stringify(describeError(await insert().catch((error) => error)))
  t.match(described, /unique/i)
  t.notMatch(described, /hush-hush/)
})
