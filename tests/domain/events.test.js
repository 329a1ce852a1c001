import { EventEmitter, once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { z } from 'zod'
import { openDeps } from '#platform/deps'
import { readEnv } from '#platform/env'
import { appendEvent, eventType, listSubjects } from '#platform/events/outbox'
import { catchUp } from '#platform/events/readers'
import { handleCatchUp, relayEvents, startRelay } from '#platform/events/relay'
import { events } from '#platform/events/tables'
import { runDueJobs } from '#platform/jobs/worker'
import { readKeyValue, writeKeyValue } from '#platform/key-values'
import { createLogger } from '#platform/log'
import { fail } from '#platform/result'
import { newInstallation } from '../support/installation.js'
import { openShop } from '../support/shop.js'

const noted = eventType('test.noted', z.object({ cents: z.int() }))
const other = eventType('test.other', z.object({}))

/** Two nodes on one empty database. */
async function openNodes(t, overrides) {
  const { env, remove } = await newInstallation({ SECRET_KEY: 'the same on every node', ...overrides })
  const open = () => openDeps(readEnv(env), { serving: false, log: createLogger('silent') })
  const nodes = [await open(), await open()]
  t.teardown(() => Promise.all(nodes.map(({ db }) => db.close())).then(remove))
  return nodes
}

const append = (deps, ...subjects) =>
  deps.db.tx(async (tx) => {
    for (const subject of subjects) appendEvent(deps, tx, noted, subject, { cents: 1 })
  })

/** It writes down what it reads in its transaction, so only what was committed shows. */
function newReader(name) {
  const seenBy = async (reader) => JSON.parse((await readKeyValue(reader, `seen:${name}`)) ?? '[]')
  return {
    name,
    types: [noted],
    seen: ({ db }) => seenBy(db.read),
    async read(_, tx, batch) {
      await writeKeyValue(tx, `seen:${name}`, JSON.stringify([...(await seenBy(tx)), ...listSubjects(batch)]))
      if (this.error) throw this.error
    },
  }
}

const listStored = ({ db }) => db.read.select().from(events)

t.test('an event exists exactly when its transaction commits, with only the fields that its type names', async (t) => {
  const [deps] = await openNodes(t)
  const appendThen = (subject, end) =>
    deps.db.tx(async (tx) => {
      appendEvent(deps, tx, noted, subject, { cents: 1, email: 'ada@example.com' })
      return end()
    })
  await Promise.allSettled([
    appendThen('refused', () => fail({ code: 'NO' })),
    appendThen('kept', () => 'done'),
    appendThen('thrown', () => Promise.reject(new Error('A bug'))),
  ])
  t.same(
    (await listStored(deps)).map(({ subjectId, data }) => [subjectId, data]),
    [['kept', { cents: 1 }]],
  )
})

t.test('two nodes read a backlog once and in order, and go on after it is pruned', async (t) => {
  const nodes = await openNodes(t)
  const [deps] = nodes
  const reader = newReader('one')
  const subjects = Array.from({ length: 1234 }, (_, index) => `s${index}`)
  await append(deps, ...subjects)
  await deps.db.tx(async (tx) => appendEvent(deps, tx, other, 'unwanted', {}))
  await Promise.all([...nodes, ...nodes].map((node) => catchUp(node, reader)))
  t.same(await reader.seen(deps), subjects)

  await relayEvents(deps, [reader])
  t.same(await listStored(deps), [])
  await append(nodes[1], 'later')
  await catchUp(deps, reader)
  t.same(await reader.seen(deps), [...subjects, 'later'])

  await relayEvents(deps, [reader])
  const idle = { ...deps, db: { ...deps.db, tx: () => t.fail('an idle server writes nothing') } }
  t.equal(await relayEvents(idle, [reader]), false)
})

// On SQLite, the one writer is all the order that there is.
if (process.env.TEST_DATABASE_URL)
  t.test('a slow transaction is neither skipped nor waited for', async (t) => {
    const [deps] = await openNodes(t)
    const reader = newReader('one')
    const steps = new EventEmitter()
    const written = once(steps, 'written')
    const slow = deps.db.tx(async (tx) => {
      appendEvent(deps, tx, noted, 'slow', { cents: 1 })
      // After the outbox's own last step, so that the event's row is written and not committed.
      tx.beforeCommit(() => steps.emit('written') && once(steps, 'commit'))
    })
    await written
    await append(deps, 'quick')
    await relayEvents(deps, [reader])
    t.same(await reader.seen(deps), ['quick'])

    steps.emit('commit')
    await slow
    await relayEvents(deps, [reader])
    t.same(await reader.seen(deps), ['quick', 'slow'])
  })

t.test('running nodes read what both append, once each and without waiting for a poll', async (t) => {
  const nodes = await openNodes(t)
  const reader = newReader('one')
  const stops = nodes.flatMap((node) => startRelay(node, [reader]))
  const subjects = Array.from({ length: 60 }, (_, index) => `s${index}`)
  await Promise.all(subjects.map((subject, index) => sleep(index * 5).then(() => append(nodes[index % 2], subject))))
  const deadline = Date.now() + 3000
  while ((await reader.seen(nodes[0])).length < subjects.length && Date.now() < deadline) await sleep(20)
  await Promise.all(stops.map((stop) => stop()))
  t.same((await reader.seen(nodes[0])).sort(), subjects.sort())
})

t.test('a backup, which is a SQLite file on either database, keeps each reader’s place', async (t) => {
  const [source] = await openNodes(t)
  const [ahead, behind] = [newReader('ahead'), newReader('behind')]
  await append(source, 'a')
  await relayEvents(source, [ahead, behind])
  await append(source, 'b')
  await catchUp(source, ahead)
  await append(source, 'c')
  const file = join(source.env.dataDir, 'copy')
  await source.db.copyTo(file)

  const [target] = await openNodes(t)
  t.ok(await target.db.fillFrom(file))
  await append(target, 'd')
  await relayEvents(target, [ahead, behind])
  for (const reader of [ahead, behind]) t.same(await reader.seen(target), ['a', 'b', 'c', 'd'], reader.name)
})

t.test('a reader that throws loses nothing, holds up no other, and shows among the failing jobs', async (t) => {
  const shop = await openShop(t)
  const { deps } = shop
  const owner = await shop.signInStaff()
  const [broken, sound] = [newReader('broken'), newReader('sound')]
  const work = () => relayEvents(deps, [broken, sound]).then(() => runDueJobs(deps, [handleCatchUp(broken)]))
  await shop.runJobs()

  broken.error = new Error('The printer table is missing')
  for (const subject of ['a', 'b']) await append(deps, subject).then(work)
  t.same([await broken.seen(deps), await sound.seen(deps)], [[], ['a', 'b']])
  t.match(await owner.read('/admin/jobs'), /events\.broken.*The printer table is missing/)

  broken.error = undefined
  await shop.passMinutes(1)
  await work()
  t.same([await broken.seen(deps), await listStored(deps)], [['a', 'b'], []])
  t.notMatch(await owner.read('/admin/jobs'), 'events.broken')
})
