import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { demitasse } from '../support/installation.js'
import { openShop } from '../support/shop.js'

t.test('an import sets the pickup columns while a server runs, keeps a pause, and carries a closure', async (t) => {
  const shop = await openShop(t)
  const { dataDir, databaseUrl } = shop.deps.env
  const env = { DATA_DIR: dataDir, ...(databaseUrl && { DATABASE_URL: databaseUrl }) }
  const search = async () => (await shop.visitor().get('/apiproxy/v1/locations?place=101')).json()[0].store
  t.equal((await search()).stallQuantity, 4)
  const owner = await shop.signInStaff()
  await owner.post('/admin/board/101/pause', { minutes: '60' })

  const file = join(dataDir, 'stores.csv')
  writeFileSync(
    file,
    'store_number,cards_only,Ownership Type,stall_quantity,slot_capacity\n101,yes,Licensed,9,12\n102,no,,2.5,',
  )
  const { json } = await demitasse(env, 'import', 'stores', file, '--skip-invalid', '--json')
  t.match(json, { updated: 1, skipped: [{ row: 3, reason: /whole number from 0 to 50/ }] })
  t.match(await search(), { stallQuantity: 9, ownershipTypeCode: 'LS', warningLabels: [{ code: 'PAUSED' }] })

  const [exported] = (await demitasse(env, 'export', 'stores', '--json')).json
  t.match(exported, { cards_only: true, ownership_type: 'LS', stall_quantity: 9, slot_capacity: 12, closed: false })

  await owner.post('/admin/stores/101/close')
  writeFileSync(file, (await demitasse(env, 'export', 'stores')).stdout)
  await owner.post('/admin/stores/101/reopen')
  t.match((await demitasse(env, 'import', 'stores', file, '--json')).json, { updated: 1 })
  t.match(await owner.read('/admin/stores?state=closed'), 'Store 101')
})
