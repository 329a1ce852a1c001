import { sql } from 'drizzle-orm'
import t from 'tap'
import { joinAsMember } from '../support/members.js'
import { rerunMigration } from '../support/migrations.js'
import { openShop } from '../support/shop.js'

t.test('whoever was signed in before sessions had a column for it still is', async (t) => {
  const shop = await openShop(t)
  const members = [await joinAsMember(shop, { firstName: 'Ada' }), await joinAsMember(shop, { firstName: 'Grace' })]
  const guest = shop.visitor()
  await guest.chooseStore()

  await shop.deps.db.tx((tx) => tx.run(sql`alter table sessions drop column member_session_id`))
  await rerunMigration(shop, 'sessions-name-members')

  for (const visitor of members) t.match((await visitor.get('/account/personal')).body, visitor.member.email)
  t.match((await guest.get('/account/personal')).headers.location, '/account/signin')
  t.match((await guest.get('/menu')).body, 'Picking up at')
})
