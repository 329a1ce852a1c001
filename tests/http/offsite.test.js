import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { diagnose, readChecklist, watchReplica } from '#modules/operations'
import { HOUR, MINUTE } from '#platform/clock'
import { sqliteFileIn } from '#platform/database/index'
import { edit } from '../support/forms.js'
import { demitasse, newInstallation } from '../support/installation.js'
import { openLiveShop, signInLiveOwner } from '../support/providers/live-shop.js'
import { startS3 } from '../support/providers/s3.js'
import { openShop } from '../support/shop.js'
import { startSmtp } from '../support/smtp.js'
import { textOf } from '../support/visitor.js'

const SECRET_KEY = 'kept in the safe, not here'
const METRICS_KEY = 'for the scraper only'
const SETTINGS = '/admin/settings/operations'
const onSqlite = !process.env.TEST_DATABASE_URL

const [s3, smtp] = await Promise.all([startS3(t), startSmtp(t)])
const shop = await openShop(t, { DEMITASSE_MODE: 'live', SECRET_KEY, METRICS_KEY })
const owner = await signInLiveOwner(shop)
await shop.set({ ...smtp.settings, brandName: 'Kettle' })

const stored = () => [...s3.objects.keys()].sort()
const diagnosis = async (name) => (await diagnose(shop.deps)).find((check) => check.name === name)
const subjectsSent = () => shop.runJobs().then(() => smtp.received.splice(0).map(({ subject }) => subject))

async function ageInMetrics(kind) {
  const { body } = await shop.visitor().get('/metrics', { authorization: `Bearer ${METRICS_KEY}` })
  return new RegExp(`^demitasse_offsite_copy_age_seconds\\{kind="${kind}"\\} (.*)$`, 'm').exec(body)?.[1]
}

async function saveAndTest(changes) {
  await edit(owner, SETTINGS, { ...s3.settings, ...changes })
  return textOf(await owner.follow(owner.post('/admin/setup/test/storage')))
}

async function install(t, overrides) {
  const { env, remove } = await newInstallation({ DEMITASSE_MODE: 'live', ...overrides })
  t.teardown(remove)
  return env
}

t.test('with no bucket, the checklist, doctor and metrics all say that there is no copy', async (t) => {
  t.match(await owner.read('/admin/setup'), 'Backups (to do) There is no copy off this server')
  t.match(await diagnosis('offsite'), { status: 'problem', message: /^No copy is off this machine/ })
  t.equal(await ageInMetrics('backup'), '+Inf')
})

t.test('the test in the console says what is wrong with a bucket', async (t) => {
  const plain = await edit(owner, SETTINGS, { ...s3.settings, s3Endpoint: 'http://storage.example' })
  t.match(textOf(plain), 'Must be an https address')
  t.match(await saveAndTest({ s3Region: '' }), 'Not set: s3Region')
  t.match(await saveAndTest({ s3Bucket: 'kettel' }), '404 to GET. NoSuchBucket')
  const refused = await saveAndTest({ s3AccessKeyId: 'OTHER' })
  t.match(refused, 'InvalidAccessKeyId')
  t.notMatch(refused, s3.settings.s3SecretAccessKey)
  s3.forbids = 'PUT'
  t.match(await saveAndTest(), '403 to PUT. AccessDenied')
  s3.forbids = null
})

t.test('a bucket that passes gets an encrypted backup at once, and keeps only the newest', async (t) => {
  t.match(await saveAndTest({ backupsKept: 2 }), 'Storage: the test passed')
  t.same(stored(), [], 'the test leaves nothing behind')
  for (const name of ['mine.txt', 'nightly-1.sqlite.gz.age', 'nightly-2.sqlite.gz.age']) {
    s3.objects.set(`demitasse/backups/${name}`, { body: '', storedAt: 0 })
  }
  s3.slowDowns = 1
  t.same(await subjectsSent(), [])

  t.match(stored().join(), /mine.txt,[\w/]+nightly-2.sqlite.gz.age,[\w/]+nightly-\d{8}T\d{6}Z.sqlite.gz.age$/)
  t.equal(stored().length, 3)
  t.match(s3.objects.get(stored()[2]).body.toString('latin1'), /^age-encryption.org\/v1\n/)
  t.match(await owner.read('/admin/health'), /The newest copy off this server is \d+ seconds? old/)
  t.ok(Number(await ageInMetrics('backup')) < 3600)
  t.equal((await diagnosis('offsite')).status, onSqlite ? 'warning' : 'ok', 'SQLite needs a replica too')
})

t.test('a new machine restores from the bucket, given the key', async (t) => {
  const env = await install(t, { ...s3.env, SECRET_KEY })
  const restore = (own, ...args) => demitasse({ ...env, ...own }, 'restore', '--from-bucket', ...args)
  t.match(await restore({}, 'nightly-0.sqlite.gz.age'), { code: 1, stderr: /It has:\nnightly-2/ })
  t.match(await restore({ SECRET_KEY: 'not the one from the safe' }), { code: 1, stderr: /^SECRET_KEY: this backup/ })
  t.match(await restore({}), { code: 0, stdout: /^nightly-\d{8}T.* is restored, and its books agree.*run again/s })
  t.match(await demitasse(env, 'config', 'get', 'brandName'), { stdout: 'Kettle' })
})

t.test('a backup that does not reach the bucket is told to the owners, and removes nothing there', async (t) => {
  const before = stored()
  s3.forbids = 'PUT'
  await owner.post('/admin/health/run', { chore: 'backup' })
  t.same(await subjectsSent(), ['The backup failed'])
  t.match(await owner.read('/admin/health'), 'is on this server, but did not reach the bucket')
  t.same(stored(), before)
  s3.forbids = null
})

if (onSqlite) {
  t.test("a replica's age is that of its last change, and the owners hear once that it has stalled", async (t) => {
    s3.replicate(Date.now() - 3 * HOUR)
    await watchReplica(shop.deps, Date.now())
    t.same(await subjectsSent(), [], 'not just after a start, when Litestream has yet to catch up')
    for (const _ of [1, 2]) await watchReplica(shop.deps, Date.now() - 5 * MINUTE)
    t.same(await subjectsSent(), ['Your data is no longer being copied off the server'])
    t.match(await diagnosis('offsite'), { status: 'problem', message: /Litestream has stopped/ })
    t.equal(Math.floor((await ageInMetrics('replica')) / 3600), 3)

    for (const _ of [1, 2, 3]) s3.replicate()
    t.match(await diagnosis('offsite'), { status: 'ok', message: /^The newest copy off this machine is \d+ second/ })
    t.match(await owner.read('/admin/setup'), 'Backups (done) The newest copy off this server is')

    s3.forbids = 'GET'
    t.match(await diagnosis('offsite'), { status: 'problem', message: /is \d+ seconds? old.*AccessDenied/ })
    s3.forbids = null
    await shop.set({ s3Bucket: 'another' })
    t.match(await readChecklist(shop.deps), { done: { backups: false }, offsite: { ageMs: null } })
  })

  t.test('doctor fails a Litestream that is known to damage its replica', async (t) => {
    const env = await install(t, { SECRET_KEY })
    await demitasse(env, 'audit')
    for (const [version, status] of [
      ['0.5.9', 'problem'],
      ['0.5.15', 'ok'],
    ]) {
      writeFileSync(join(env.DATA_DIR, 'litestream'), `#!/bin/sh\necho v${version}\n`, { mode: 0o755 })
      const PATH = `${env.DATA_DIR}:${process.env.PATH}`
      const { checks } = (await demitasse({ ...env, ...s3.env, PATH }, 'doctor', '--json')).json
      t.match(
        checks.find(({ name }) => name === 'replica'),
        { status, message: version },
      )
    }
  })

  t.test('after a loss, no command makes an empty database for Litestream to copy over the replica', async (t) => {
    const env = await install(t, { ...s3.env, SECRET_KEY })
    t.match(await demitasse(env, 'doctor'), { code: 1, stderr: /the bucket kettle has a copy.*litestream restore/ })
    t.match(await demitasse({ ...env, S3_ACCESS_KEY_ID: 'OTHER' }, 'serve'), { code: 1, stderr: /InvalidAccessKeyId/ })
    t.notOk(existsSync(sqliteFileIn(env.DATA_DIR)))
  })
}

t.test('a generated key is on the disk that may be lost, and doctor says so', async (t) => {
  const { deps } = await openLiveShop(t)
  t.match(
    (await diagnose(deps)).find(({ name }) => name === 'key'),
    { status: 'warning', message: /secret-key/ },
  )
})
