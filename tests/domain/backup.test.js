import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { Decrypter } from 'age-encryption'
import Sqlite from 'better-sqlite3'
import { sql } from 'drizzle-orm'
import t from 'tap'
import { auditBooks } from '#modules/operations'
import { cards } from '#modules/stored-value/cards/tables'
import { isBackupName, unpackBackup, writeBackup } from '#platform/database/backup-file'
import { openDatabase, sqliteFileIn } from '#platform/database/index'
import { openDeps } from '#platform/deps'
import { readEnv } from '#platform/env'
import { openCardShop } from '../support/cardholder.js'
import { demitasse, newInstallation } from '../support/installation.js'
import { addSampleBooks, FIXTURE_KEY, FIXTURES, figuresOf, rowsIn } from '../support/sample-books.js'

const SECRET_KEY = 'kept in the safe, not here'

async function install(t, overrides) {
  const { env, remove } = await newInstallation(overrides)
  t.teardown(remove)
  return env
}

async function using(env, work) {
  const deps = await openDeps(readEnv(env), { serving: false })
  return work(deps).finally(deps.db.close)
}

t.test('backup and restore', async (t) => {
  const shop = await openCardShop(t, { SECRET_KEY })
  await addSampleBooks(shop)
  const { dataDir, databaseUrl } = shop.deps.env
  const source = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl, SECRET_KEY }
  const inData = (name) => join(dataDir, name)
  const file = inData('copy.backup')

  await t.test('every row comes back, and only into an empty database', async (t) => {
    t.match(await demitasse(source, 'backup', file), { code: 0, stdout: /Keep a copy of SECRET_KEY/ })
    t.equal(statSync(file).mode & 0o077, 0)
    const target = await install(t, { SECRET_KEY })
    t.match(await demitasse(target, 'restore', file, '--json'), { code: 0, json: { restored: true, ok: true } })

    await unpackBackup(file, SECRET_KEY, inData('before'))
    await using(target, async (deps) => {
      t.equal(await deps.db.fillFrom(inData('before')), false)
      await deps.db.copyTo(inData('after'))
      t.same(await figuresOf(deps), await figuresOf(shop.deps))
    })
    t.same(rowsIn(inData('after')), rowsIn(inData('before')))
  })

  await t.test('it is an age file whose passphrase is the key, unless it is asked to be plain', async (t) => {
    const decrypter = new Decrypter()
    decrypter.addPassphrase(SECRET_KEY)
    await demitasse(source, 'backup', inData('plain'), '--no-encrypt')
    for (const packed of [await decrypter.decrypt(readFileSync(file)), readFileSync(inData('plain'))]) {
      t.equal(gunzipSync(packed).toString('latin1', 0, 15), 'SQLite format 3')
    }
  })

  await t.test("Litestream's own tables don't make a database unfit to restore from or into", async (t) => {
    const addItsTable = (path) =>
      new Sqlite(path).exec('create table _litestream_seq (id, seq); insert into _litestream_seq values (1, 1)').close()
    await writeBackup(inData('replicated'), SECRET_KEY, (copy) =>
      shop.deps.db.copyTo(copy).then(() => addItsTable(copy)),
    )
    const target = await install(t, { SECRET_KEY })
    addItsTable(sqliteFileIn(target.DATA_DIR))
    t.match(await demitasse(target, 'restore', inData('replicated')), { code: 0 })
  })

  await t.test('another key is refused before anything is written, and by the database itself', async (t) => {
    const env = { DATA_DIR: inData('elsewhere'), SECRET_KEY: 'not the one from the safe' }
    t.match(await demitasse(env, 'restore', file), { code: 1, stderr: /^SECRET_KEY: this backup was made under/ })
    t.notOk(existsSync(env.DATA_DIR))
    await t.rejects(using({ ...source, SECRET_KEY: env.SECRET_KEY }, auditBooks), /SECRET_KEY: this database/)
  })

  await t.test('damage anywhere is found', async (t) => {
    const bytes = readFileSync(file)
    const flipped = (at) => Buffer.from(bytes).fill(bytes[at] ^ 0xff, at, at + 1)
    const spoiled = [bytes.subarray(0, -9), flipped(bytes.length >> 1), flipped(0), '', gzipSync('a letter')]
    for (const content of spoiled) {
      writeFileSync(inData('spoiled'), content)
      await t.rejects(unpackBackup(inData('spoiled'), SECRET_KEY, inData('unpacked')), /is not a backup/)
    }
  })

  await t.test('a backup overwrites no other kind of file, and a failed one leaves the last alone', async (t) => {
    const good = readFileSync(file)
    await t.rejects(writeBackup(inData('before'), SECRET_KEY, shop.deps.db.copyTo), /is not a backup/)
    await t.rejects(
      writeBackup(file, SECRET_KEY, () => Promise.reject(new Error('disk is full'))),
      /No backup was written.*disk is full/,
    )
    t.ok(good.equals(readFileSync(file)))
    t.notMatch(readdirSync(dataDir).join(), 'partial')
  })

  await t.test('books that disagree fail the restore', async (t) => {
    await shop.deps.db.tx((tx) => tx.update(cards).set({ balanceCents: sql`${cards.balanceCents} + 1` }))
    await writeBackup(file, SECRET_KEY, shop.deps.db.copyTo)
    t.match(await demitasse(source, 'restore', file, '--dry-run'), { code: 1, stdout: /do not agree:\ncard_/ })
  })
})

t.test('only its owner can read the database, in any folder and whatever its mode was', async (t) => {
  const { DATA_DIR: dataDir } = await install(t)
  chmodSync(dataDir, 0o755)
  const files = ['', '-wal', '-shm'].map((suffix) => sqliteFileIn(dataDir) + suffix)
  const modes = () => files.map((file) => statSync(file).mode & 0o777)
  const made = await openDatabase({ dataDir })
  t.same(modes(), [0o600, 0o600, 0o600])
  for (const file of files) chmodSync(file, 0o644)
  const reopened = await openDatabase({ dataDir })
  t.same(modes(), [0o600, 0o600, 0o600])
  await Promise.all([made.close(), reopened.close()])
})

t.test("a newer release's database is refused untouched", async (t) => {
  const { DATA_DIR: dataDir } = await install(t)
  const file = sqliteFileIn(dataDir)
  new Sqlite(file).exec("create table migrations (name); insert into migrations values ('9999-later.sql')").close()
  const before = readFileSync(file)
  await t.rejects(openDatabase({ dataDir }), /newer release/)
  t.ok(before.equals(readFileSync(file)))
})

// While a release's last migration is still changing, `npm run fixture` makes its fixture again.
t.test("every release's database is migrated, with its money intact", async (t) => {
  const names = readdirSync(FIXTURES).filter((name) => isBackupName(name))
  t.ok(names.length > 0)
  for (const name of names) {
    const env = await install(t, { SECRET_KEY: FIXTURE_KEY })
    t.match(await demitasse(env, 'restore', join(FIXTURES, name)), { code: 0, stdout: /its books agree/ }, name)
    const kept = JSON.parse(readFileSync(join(FIXTURES, name.replace(/\.sqlite.*/, '.json'))))
    t.has(await using(env, figuresOf), kept, name)
  }
})
