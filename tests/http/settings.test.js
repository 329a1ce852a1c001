import sharp from 'sharp'
import t from 'tap'
import { readSettings, sections } from '#modules/settings'
import { settings } from '#modules/settings/configuration/tables'
import { edit, editorFields, upload } from '../support/forms.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const FLAGS = ['enableMarriott', 'enableInAppDelivery', 'enableMfa', 'welcomeOverlayEnabled']

async function openConsole(t) {
  const shop = await openShop(t)
  const owner = await shop.signInStaff()
  return {
    shop,
    owner,
    read: async () => (await owner.get('/admin/api/settings')).json(),
    patch: (changes) => owner.json('PATCH', '/admin/api/settings', changes),
  }
}

async function saveBrand(owner, brandLogoFile) {
  const fields = editorFields(await owner.get('/admin/settings/brand'), { brandName: 'Kettle', brandColor: '#114433' })
  return upload(owner, '/admin/settings/brand', { ...Object.fromEntries(fields), brandLogoFile })
}

t.test('a change shows at once, as text, and is recorded with who made it', async (t) => {
  const { shop, owner, read, patch } = await openConsole(t)
  const first = await read()
  t.same(
    FLAGS.map((flag) => first[flag]),
    [true, true, true, true],
  )

  await patch({ brandName: '<Kettle> & Co', enableMarriott: false, termsText: '# Be <b>kind</b>\nAlways.' })
  t.match(
    (await shop.visitor().get('/terms')).body,
    /&lt;Kettle&gt; &amp; Co.*<h2>Be &lt;b&gt;kind&lt;\/b&gt;<\/h2><p>Always.<\/p>/,
  )
  t.match(await owner.read('/admin/settings/history'), /enableMarriott true false owner@example.com/)
})

t.test('settings that were never changed are still read only once', async (t) => {
  const { deps } = await openShop(t, { DEMO_DATA: 'off' })
  t.equal(await readSettings(deps), await readSettings(deps))
})

t.test('a wrong value is named, and nothing beside it is saved', async (t) => {
  const { read, patch } = await openConsole(t)
  const wrong = {
    enableMfa: 'yes',
    brandColor: 'red; }',
    maximumItemAmount: 0,
    featuredUrl: 'javascript:void 0',
    noSuchKey: 1,
    toString: 1,
  }
  for (const [key, value] of Object.entries(wrong)) {
    const answer = await patch({ brandName: 'Changed', [key]: value })
    t.match([answer.statusCode, answer.json().error.message], [400, `${key}: `])
  }
  t.equal((await read()).brandName, 'Demitasse')
})

t.test('a secret is sealed, and never shown again', async (t) => {
  const { shop, owner, read, patch } = await openConsole(t)
  await patch({ smtpPassword: 'open sesame' })
  const stored = () => shop.deps.db.read.select().from(settings)
  const before = await stored()
  await patch(await read())

  t.same(await stored(), before, 'sending back what was read changes nothing')
  const pages = [await owner.get('/admin/settings/mail'), await owner.get('/admin/settings/history')]
  t.notMatch(JSON.stringify([before, await read(), pages.map((page) => page.body)]), /sesame/)
})

t.test('the page takes a logo, and keeps what was typed when it is no picture', async (t) => {
  const { shop, owner, read } = await openConsole(t)
  const refused = await saveBrand(owner, Buffer.from('not a picture'))
  t.match([refused.statusCode, refused.body, textOf(refused)], [422, 'value="Kettle"', 'Choose a PNG'])

  await saveBrand(
    owner,
    await sharp({ create: { width: 900, height: 900, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  )
  const { brandLogo } = await read()
  const served = await shop.visitor().get(brandLogo)
  t.match(await sharp(served.rawPayload).metadata(), { format: 'webp', height: 160 })
  t.match((await shop.visitor().get('/')).body, /\/brand\/114433\/\w+\.css/)

  t.equal((await saveBrand(owner, Buffer.alloc(11 * 1024 * 1024))).statusCode, 413)
  await edit(owner, '/admin/settings/brand', { brandLogoRemoved: 'on' })
  t.equal((await read()).brandLogo, '')
})

t.test("a section's page", async (t) => {
  const { owner, read, patch } = await openConsole(t)

  t.test('changes nothing when it is saved untouched', async (t) => {
    await patch({
      guestPaymentTokenMaxAge: 100_000,
      termsText: `Two\nlines${'.'.repeat(99_000)}`,
      smtpPassword: 'kept',
    })
    const before = await read()
    for (const section of Object.keys(sections)) {
      t.equal((await edit(owner, `/admin/settings/${section}`, {})).statusCode, 303, section)
    }
    t.same(await read(), before)
  })

  t.test('takes dollars, minutes and rows', async (t) => {
    await edit(owner, '/admin/settings/cards', { tipOptions: '0.29, 2', 'cashOutLimits.0.mostCents': '19.99' })
    await edit(owner, '/admin/settings/ordering', { mostRecentOrderStaleAfter: '90' })
    await edit(owner, '/admin/settings/rewards', { loyaltyPrograms: 'delta', 'rewardRules.0.mostCents': '' })
    t.match(await read(), {
      tipOptions: [29, 200],
      cashOutLimits: [{ region: 'US-CA', mostCents: 1999 }],
      mostRecentOrderStaleAfter: 5_400_000,
      loyaltyPrograms: ['delta'],
      rewardRules: [{ mostCents: null }],
    })
  })

  t.test('names each mistake at its field, in the unit that was typed', async (t) => {
    const typed = {
      svcLoadOptions: '10, 2500',
      cardMaximumBalance: '',
      tipOptions: '1,2,3,4,5',
      'cashOutLimits.1.region': 'Ohio',
    }
    const page = textOf(await edit(owner, '/admin/settings/cards', typed))
    t.match(page, 'Reload amounts ($): Enter a number from 0.5 to 100')
    t.match(page, 'The most that a card holds ($): Fill this in.')
    t.match(page, 'List at most 4.')
    t.match(page, 'Where: Must look like US or US-CA.')
  })

  t.test("doesn't undo what someone else has saved meanwhile", async (t) => {
    const stale = editorFields(await owner.get('/admin/settings/pickup'), { slotMinutes: '10' })
    await patch({ secondsPerItem: 99 })
    t.equal((await owner.post('/admin/settings/pickup', stale)).statusCode, 409)
    t.match(await read(), { slotMinutes: 5, secondsPerItem: 99 })
  })
})
