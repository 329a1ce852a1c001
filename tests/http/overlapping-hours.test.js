import t from 'tap'
import { findStore } from '#modules/stores'
import { edit } from '../support/forms.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const shop = await openShop(t)
const owner = await shop.signInStaff()
const EDITOR = '/admin/stores/x/edit'

async function isOpenAt(time) {
  await shop.setClock(`${time}:00-05:00`)
  return (await shop.visitor().operation('storeByNumber', { storeNumber: 'x' })).open
}

async function save(list, rows, firstRow = 0) {
  await shop.addStore({ storeNumber: 'x', hours: 'Mo-Su 05:00-23:00', timeZone: 'America/New_York' })
  const fields = rows.flatMap((row, index) =>
    Object.entries(row).map(([name, value]) => [`hours.${list}.${firstRow + index}.${name}`, value]),
  )
  return edit(owner, EDITOR, Object.fromEntries(fields))
}

const CHRISTMAS = { first: '2027-12-25', isYearly: 'on' }
const SHORT_DAYS = { first: '2027-12-20', last: '2027-12-31', from: '08:00', to: '14:00' }

t.test('the narrower date wins, whichever was added first', async (t) => {
  for (const rows of [
    [CHRISTMAS, SHORT_DAYS],
    [SHORT_DAYS, CHRISTMAS],
  ]) {
    t.equal((await save('holidays', rows)).statusCode, 303)
    t.same([await isOpenAt('2027-12-25T09:00'), await isOpenAt('2027-12-26T09:00')], [false, true])
    t.notOk(await isOpenAt('2027-12-26T15:00'))
  }
  await save('holidays', [{ first: '2027-12-25', from: '08:00', to: '12:00' }, CHRISTMAS])
  t.same([await isOpenAt('2027-12-25T09:00'), await isOpenAt('2028-12-25T09:00')], [true, false], 'one year’s date')
})

t.test('a date in two rows is open in both, and stays so when saved again', async (t) => {
  await save('holidays', [
    { first: '2028-01-01', from: '08:00', to: '11:00' },
    { first: '2028-01-01', from: '14:00', to: '17:00' },
  ])
  t.equal((await edit(owner, EDITOR)).statusCode, 303)
  const open = []
  for (const time of ['09:00', '12:00', '15:00']) open.push(await isOpenAt(`2028-01-01T${time}`))
  t.same(open, [true, false, true])
})

t.test('hours that were stored or imported in the other order mean the same', async (t) => {
  for (const [hours, time, isOpen] of [
    ['05:00-23:00; Dec 25 off; Dec 20-Jan 03 08:00-14:00', '2027-12-25T09:00', false],
    ['05:00-23:00; Jan 01 08:00-11:00; Jan 01 14:00-17:00', '2028-01-01T09:00', true],
    ['05:00-23:00; Jan 01 08:00-18:00; Jan 01 08:00-12:00', '2028-01-01T13:00', false],
    ['05:00-23:00; Jan 01 08:00-11:00; Jan 01 off', '2028-01-01T09:00', false],
  ]) {
    await shop.addStore({ storeNumber: 'x', hours, timeZone: 'America/New_York' })
    t.equal(await isOpenAt(time), isOpen, hours)
  }
})

t.test('the editor objects to rows that contradict each other, and saves nothing', async (t) => {
  const weekend = { days: ['6', '7'], from: '08:00', to: '14:00' }
  for (const [list, rows, firstRow, objection] of [
    ['week', [weekend], 1, /Row 1 already has one of these days/],
    ['holidays', [SHORT_DAYS, { first: '2027-12-30', last: '2028-01-02' }], 0, /Holiday 1 says something else/],
    ['holidays', [CHRISTMAS, { ...CHRISTMAS, from: '08:00', to: '12:00' }], 0, /Holiday 1 says something else/],
  ]) {
    t.match(textOf(await save(list, rows, firstRow)), objection)
    t.equal((await findStore(shop.deps.db.read, 'x')).hours, 'Mo-Su 05:00-23:00')
  }
  const rules = { 'hours.mode': 'text', 'hours.text': 'Mo-Su 05:00-23:00, Sa-Su 08:00-14:00' }
  t.match(textOf(await edit(owner, EDITOR, rules)), /two openings that overlap/)
})
