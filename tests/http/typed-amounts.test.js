import t from 'tap'
import { parseTypedCents } from '#model/typed-amount'
import { parseSettingText, readSettings, settingsSchema } from '#modules/settings'
import { edit } from '../support/forms.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const shop = await openShop(t)
const owner = await shop.signInStaff()

t.test('a comma inside a list of amounts is never taken for the one between them', async (t) => {
  for (const tipOptions of ['1,50, 3', '1,50', '1,000', '1,50,2,50']) {
    t.match(
      textOf(await edit(owner, '/admin/settings/cards', { tipOptions })),
      /Put a space after each comma/,
      tipOptions,
    )
  }
  t.same((await readSettings(shop.deps)).tipOptions, [50, 100, 200])
  await edit(owner, '/admin/settings/cards', { tipOptions: '1.50, 3' })
  t.same((await readSettings(shop.deps)).tipOptions, [150, 300])
})

t.test('the command takes bare commas, but not mixed with spaced ones', async (t) => {
  const schema = settingsSchema.shape.tipOptions
  const read = (text) => schema.safeParse(parseSettingText(schema, text)).data
  t.same(['100,250', '100, 250', '1,500, 2,500'].map(read), [[100, 250], [100, 250], undefined])
})

t.test('one amount is read where its marks have one meaning', async (t) => {
  t.same(
    ['1,50', '$1,204.75', '1 204,75 $', '1.204,75', '1 000'].map(parseTypedCents),
    [150, 120475, 120475, 120475, 100000],
  )
  t.same(['1,000', '1.000', '1,50,3', '12,34.56'].map(parseTypedCents).filter(Number.isFinite), [])
})
