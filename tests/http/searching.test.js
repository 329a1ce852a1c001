import { eq, sql } from 'drizzle-orm'
import t from 'tap'
import { importers, importTable } from '#modules/exchange'
import { findByTrigrams } from '#modules/identity'
import { updateMember } from '#modules/identity/accounts/members'
import { nameKeys } from '#modules/identity/accounts/name-keys'
import { members } from '#modules/identity/accounts/tables'
import { newsletters } from '#modules/marketing/preferences/tables'
import { orders } from '#modules/sales/orders/tables'
import { changeSettings } from '#modules/settings'
import { inBatches } from '#platform/database/index'
import { searchRows } from '#platform/database/matching'
import { hasWords } from '#platform/text'
import { buy, wish } from '../support/gifts.js'
import { deleteAccount, joinAsMember } from '../support/members.js'
import { rerunMigration } from '../support/migrations.js'
import { openShop } from '../support/shop.js'

const shop = await openShop(t)
const { db } = shop.deps
const owner = await shop.signInStaff()

/** The page's results, without the search box that repeats what was typed. */
async function search(path, q) {
  const { body } = await owner.get(`${path}?${new URLSearchParams({ q })}`)
  return body.slice(body.indexOf('<main')).replace(/<input[^>]*>/g, '')
}

async function findsAll(t, path, queries, wanted) {
  for (const q of queries) t.ok((await search(path, q)).includes(wanted), `${path}: ${q}`)
}

t.test('a member is found whatever the case, accents or punctuation', async (t) => {
  const emilie = await joinAsMember(shop, { firstName: 'Émilie', lastName: 'Côté' })
  await joinAsMember(shop, { firstName: 'Emilie', lastName: 'Cote' })
  await findsAll(t, '/admin/support', ['ÉMILIE', 'emilie', 'cote', 'Côté, Émilie', 'milie'], emilie.member.id)

  await importTable(shop.deps, importers.members, Buffer.from('email,name\njl@example.com,Jean-Luc O’Sørensen'))
  await findsAll(t, '/admin/support', ['jeanluc', 'jean luc', 'luc', "o'sorensen", 'osorensen'], 'jl@example.com')

  await deleteAccount(emilie)
  t.has(await db.read.select().from(members).where(eq(members.id, emilie.member.id)).get(), {
    firstNameKey: '',
    lastNameKey: '',
  })
})

t.test('members from before the upgrade are found beside their unaccented namesakes', async (t) => {
  const [model] = await db.read.select().from(members).limit(1)
  const old = Array.from({ length: 600 }, (_, n) => {
    const id = `mem_${String(n).padStart(12, '0')}`
    const [firstName, lastName] = { 0: ['Zoe', 'Plain'], 599: ['Zoé', 'Late'] }[n] ?? ['Sample', 'Sample']
    return {
      ...model,
      id,
      email: `${id}@example.com`,
      firstName,
      lastName,
      firstNameKey: '',
      lastNameKey: '',
      erasedAt: null,
    }
  })
  await db.tx(async (tx) => {
    for (const batch of inBatches(old)) await tx.insert(members).values(batch)
  })
  await rerunMigration(shop, 'fold-names')
  await shop.runJobs()
  t.match(await search('/admin/support', 'zoe'), /(?=.*Zoe Plain)(?=.*Zoé Late)/s)
})

t.test("a guest's order is found by first name, part of the email, or its code", async (t) => {
  await joinAsMember(shop, { firstName: 'Renée' })
  const guest = shop.visitor()
  const priced = await guest.price([{ sku: 'LATTE-12' }])
  await guest.submit(priced, { guest: { firstName: 'Renée', email: 'r.dupont@mail.example' } })
  const { id, code } = await db.read.select().from(orders).get()
  for (const path of ['/admin/orders', '/admin/support']) {
    const queries = [
      'renee',
      'RENÉE',
      'dupont',
      'r.dupont@',
      'R.Dupont@mail.example',
      `#${code}`,
      code.toLowerCase(),
      id,
    ]
    await findsAll(t, path, queries, `/admin/orders/${id}`)
    for (const q of ['renata', '%', '#']) t.notMatch(await search(path, q), `/admin/orders/${id}`, q)
  }
})

t.test('the other search boxes keep the same rule', async (t) => {
  await buy(shop.visitor(), [wish({ recipientName: 'Anaïs', recipientEmail: 'a.nin@example.com' })], {
    senderName: 'Noël',
  })
  await findsAll(t, '/admin/gifts', ['anais', 'NOEL', 'a.nin'], '/admin/gifts/orders/')

  const letter = { id: 'n', topic: 'general', subject: 'Un Été Glacé', text: '', author: 'a', sentAt: 1 }
  await db.tx((tx) => tx.insert(newsletters).values(letter))
  await findsAll(t, '/admin/newsletters', ['ete', 'GLACÉ un'], 'Un Été Glacé')

  await changeSettings(shop.deps, { slotCapacityItems: 9 }, 'Hélène')
  await findsAll(t, '/admin/settings/history', ['helene'], 'Hélène')

  await owner.post('/admin/employees', { numbers: 'AB-1234' })
  await findsAll(t, '/admin/employees', ['ab1234', 'ab 1234'], 'AB-1234')

  await shop.addStore({ storeNumber: 'sc', name: 'Sacré-Cœur' })
  await findsAll(t, '/admin/stores', ['sacre coeur', 'sacrecoeur'], 'Sacré-Cœur')

  await shop.addItem('MM', 300, { name: 'M&M’s® Cookie' })
  await findsAll(t, '/menu/search', ['mms', "m&m's cookie"], 'Cookie</')
  await findsAll(t, '/admin/menu', ['mms'], 's® Cookie')
})

t.test('rows that share a time are all looked at, across slices, and no further than the reach', async (t) => {
  const many = Array.from({ length: 4500 }, (_, n) => {
    return {
      id: `x${n}`,
      topic: 'general',
      subject: n % 100 ? 'Hay' : 'Nèedle',
      text: '',
      author: '',
      sentAt: 2 + Math.floor(n / 700),
    }
  })
  await db.tx(async (tx) => {
    for (const batch of inBatches(many)) await tx.insert(newsletters).values(batch)
  })
  const haystack = { id: newsletters.id, order: newsletters.sentAt, texts: [newsletters.subject] }
  const count = async (options) =>
    (
      await db.read
        .select()
        .from(newsletters)
        .where(await searchRows(db.read, haystack, 'needle', options))
    ).length
  t.same([await count(), await count({ limit: 3 }), await count({ reach: 1 })], [45, 3, 24])
})

t.test('the index of trigrams finds what reading every member finds, and follows a change or an erasure', async (t) => {
  const people = [
    'Þóra,Straße,a.b-c@x.example',
    '山田太郎,Łukasz,plus+tag@x.example',
    'M&M,D’Arcy-Wu,zoë@bücher.example',
  ]
  const [model] = await db.read.select().from(members).limit(1)
  const rows = people.map((person, n) => {
    const [firstName, lastName, email] = person.split(',')
    return {
      ...model,
      id: `mem_tri${n}`,
      firstName,
      lastName,
      email,
      ...nameKeys({ firstName, lastName }),
      erasedAt: null,
    }
  })
  await db.tx((tx) => tx.insert(members).values(rows))
  const all = await db.read.select().from(members)
  for (const typed of [
    'hora rass',
    'abc',
    '田太郎',
    'ukas tag',
    'darcywu',
    'rcy mm',
    'BUCHER',
    'ücher zoe',
    'orast',
    'qqq',
  ]) {
    const wanted = all.filter(({ firstName, lastName, email }) => hasWords(`${firstName} ${lastName} ${email}`, typed))
    t.same((await findByTrigrams(db, typed)).sort(), wanted.map(({ id }) => id).sort(), typed)
    t.equal(wanted.length, ['orast', 'qqq'].includes(typed) ? 0 : 1)
  }

  const visitor = await joinAsMember(shop, { firstName: 'Xavière', lastName: 'Quizzy' })
  await db.tx((tx) => updateMember(tx, visitor.member.id, { lastName: 'Jazzwick' }))
  await findsAll(t, '/admin/support', ['aviere azzw'], visitor.member.id)
  await deleteAccount(visitor)
  const indexed =
    db.engine === 'sqlite'
      ? sql`member_trigrams('uiz OR zzw OR avi')`
      : sql`members where member_trigrams(first_name_key, last_name_key, email) && '{uiz,zzw,avi}'`
  t.same(await db.read.select({ one: sql`1` }).from(indexed), [])
})
