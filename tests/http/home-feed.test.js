import t from 'tap'
import { POSITION_HEADER } from '#model/locator'
import { grantStars } from '#modules/loyalty'
import { importCards, joinWithCards } from '../support/cardholder.js'
import { edit } from '../support/forms.js'
import { joinAsMember } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const HOME = '/account/for-you'
const STREAM = '/apiproxy/v1/stream-items'

const shop = await openShop(t)
const owner = await shop.signInStaff()
const streamOf = async (visitor, type) => (await visitor.get(`${STREAM}?streamItemTypes=${type}`)).json().streamItems
const grant = ({ member }, id, stars) =>
  shop.deps.db.tx((tx) =>
    grantStars(shop.deps, tx, { id, memberId: member.id, milliStars: stars * 1000, reason: id, storeNumber: '101' }),
  )

t.test("the greeting has a time of day before a store is chosen, and then that store's", async (t) => {
  await shop.addStore({ storeNumber: 'FAR', timeZone: 'Asia/Tokyo' })
  const guest = shop.visitor()
  t.match((await guest.get(HOME)).body, /<h1 data-greetings="[^"]+">Good morning</)
  await guest.chooseStore('FAR')
  t.match((await guest.get(HOME)).body, '<h1>Good evening<')
})

t.test('without a store, Home recommends up to three: their own first, then the nearest', async (t) => {
  const ada = await joinAsMember(shop)
  const offered = async (headers) =>
    [
      ...(await ada.get(HOME, headers)).body.matchAll(
        /value="(\w+)"[^>]*form="order-here"|form="order-here"[^>]*value="(\w+)"/g,
      ),
    ].map((match) => match[1] ?? match[2])
  const [near] = (await ada.get('/apiproxy/v1/locations?storeNumber=101')).json()
  const { latitude, longitude } = near.store.coordinates
  const here = { [POSITION_HEADER]: `${latitude},${longitude}` }

  t.same(await offered(), [])
  t.match(await offered(here), { length: 3, 0: '101' })
  await ada.json('POST', '/apiproxy/v1/stores/favorites', { storeNumber: '102' })
  t.same(await offered(), ['102'])
  t.match(await offered(here), { length: 3, 0: '102', 1: '101' })
  t.match(textOf(await ada.get(HOME, { [POSITION_HEADER]: 'unknown' })), 'We are unable to access your exact location')
  await ada.chooseStore()
  t.notMatch(await ada.read(HOME), 'Choose your store')
})

t.test("a card's video, app link and fill reach the page and the call, and its rank can pass the tasks'", async (t) => {
  const card = {
    ...{ audience: 'members', rank: '950', title: 'Meet our roaster', text1: 'More', link1: '/menu' },
    ...{ altText: 'The new blend', deepLink: 'beans://blend', fill: 'brand' },
    ...{ imageLink: 'https://example.com/film', linksTo: 'video' },
  }
  for (const mistake of [{ deepLink: 'javascript://x' }, { imageLink: '' }, { text1: '', link1: '' }])
    t.equal((await owner.post('/admin/feed/new', { ...card, ...mistake })).statusCode, 422)
  await owner.post('/admin/feed/new', card)
  const ada = await joinAsMember(shop)
  const [item, forEveryone] = await streamOf(ada, 'Information')
  t.has(item, {
    fill: { type: 'brand' },
    content: {
      item: {
        imagelink: card.imageLink,
        imagelinkisvideo: true,
        calltoactiondeeplink: card.deepLink,
        calltoactiontype: 'deeplink',
        calltoactionlinkalttext: card.altText,
      },
    },
  })
  t.same(item.information.segmentation.tiers, [{ tierId: 2 }])
  t.same(forEveryone.information.segmentation.tiers, [{ tierId: 1 }, { tierId: 2 }])
  t.match(await ada.read(HOME), /Meet our roaster.*Get started.*Lavender Fields/)
  t.match((await owner.get(`/admin/feed/${item.streamItemId}`)).body, /value="video" selected.*value="beans:\/\/blend"/)

  await edit(owner, '/admin/feed/feed_sample1', card)
  t.match((await ada.get(HOME)).body, 'href="https://example.com/film" aria-label="Watch the video: Meet our roaster"')
  t.equal((await ada.get(`${STREAM}?streamItemStatus=active`)).statusCode, 200)
  t.equal((await ada.get(`${STREAM}?streamItemStatus=expired`)).statusCode, 400)
})

t.test('the tasks carry what the first card held when it was registered', async (t) => {
  await importCards(shop, 'Card number,PIN,Balance\n7000111122223333,12345678,12.50')
  await shop.passMinutes(1)
  const ada = await joinAsMember(shop)
  const status = async () => (await streamOf(ada, 'Onboarding'))[0].onboardingStatus
  t.has(await status(), { initialRegisteredCardBalance: null, tasks: [{ done: { title: 'You ordered ahead' } }] })
  await ada.json('POST', '/apiproxy/v1/account/cards', { cardNumber: '7000111122223333', pin: '12345678' })
  t.equal((await status()).initialRegisteredCardBalance, 1250)
})

t.test("the welcome is for the day of registering, by the customer's clock", async (t) => {
  await shop.set({ welcomeOverlayEnabled: true })
  await shop.setClock('2027-07-07T03:30:00Z')
  const [early, late] = [await joinWithCards(shop, 0), await joinWithCards(shop, 0)].map(([{ visitor }]) => visitor)
  t.match(await early.read(HOME), 'Welcome, Ada')
  await shop.passMinutes(60)
  t.notMatch(await late.read(HOME), 'Welcome, Ada')
})

t.test("a coupon ends at the customer's midnight", async (t) => {
  const offer = { code: 'LAST-CALL', title: 'Last call', reach: 'code', isOn: 'on', cents: '1', endsOn: '2027-07-08' }
  await owner.post('/admin/offers/new/amount', offer)
  const ada = await joinAsMember(shop)
  await ada.operation('redeemPromoCode', { promoCode: offer.code })
  await shop.setClock('2027-07-08T02:00:00Z')
  t.match(await ada.read(HOME), '1 day left Last call')
  await shop.setClock('2027-07-09T03:00:00Z')
  t.match(await ada.read(HOME), 'Today Last call')
  const [{ rewardsCoupon }] = await streamOf(ada, 'RewardsCoupon')
  t.has(rewardsCoupon.coupon, { expirationDate: '2027-07-09T03:59:59.999Z', expirationDateOnly: '2027-07-08' })
  await shop.setClock('2027-07-09T04:00:01Z')
  t.notMatch(await ada.read(HOME), 'Last call')
})

t.test('a reward that expiry will put out of reach counts down, and expired Stars are listed', async (t) => {
  const [ada, bob] = [await joinAsMember(shop), await joinAsMember(shop)]
  await grant(ada, 'a-old', 30)
  await grant(bob, 'b-old', 30)
  await shop.setClock('2028-01-29T15:00:00Z')
  await grant(ada, 'a-new', 180)
  await grant(bob, 'b-new', 200)
  t.match(await ada.read(HOME), '2 days left Use your 200-Star reward A handcrafted drink')
  t.same(await streamOf(bob, 'TierExpiration'), [])
  await shop.setClock('2028-01-31T15:00:00Z')
  t.match(await ada.read(HOME), 'Today Use your 200-Star reward')
  t.has(await streamOf(ada, 'TierExpiration'), [{ tierExpiration: { code: 'STARS_200' } }])

  await shop.setClock('2028-02-01T05:01:00Z')
  await shop.runJobs()
  t.match(await ada.read('/account/rewards'), /Aug 1, 2028 180 Stars.*Recently expired Feb 1, 2028 30 Stars/)
  t.same((await ada.operation('expiringStars')).loyaltyProgram.expiredStars, [{ stars: 30, date: '2028-02-01' }])
})
