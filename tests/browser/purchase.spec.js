import { expect } from '@playwright/test'
import { expectAccessible, islandsReady, payAsGuest, startWithLatte, test } from '../support/browser.js'
import { CARDS } from '../support/cards.js'

async function chooseOatLatte(page) {
  await page.goto('/')
  await page.getByRole('link', { name: 'Start an order' }).click()
  await page.getByRole('link', { name: /Choose a store/ }).click()
  await page.getByRole('button', { name: 'Order Here: Union Square' }).click()
  await page.getByRole('link', { name: /Espresso bar/ }).click()
  await page.getByRole('link', { name: /^Latte from/ }).click()
  await page.getByRole('radio', { name: '16 oz' }).check()
  await page.locator('summary', { hasText: /^Milk/ }).click()
  await page.getByRole('radio', { name: 'Oat milk' }).check()
}

async function charges(staffPage) {
  const answer = await (await staffPage.request.get('/sandbox/charges')).json()
  return answer.charges.map(({ status, amount }) => `${status} ${amount}`)
}

test('a guest customises a drink, pays, and follows it across the board', async ({ page, staffPage }) => {
  await staffPage.goto('/admin/board/101')
  await chooseOatLatte(page)
  await expect(page.locator('#price')).toHaveText('$6.15')
  await page.locator('summary', { hasText: 'Toppings' }).click()
  await page.getByRole('checkbox', { name: 'Whipped cream' }).check()
  await expect(page.locator('.product__picture')).toHaveAttribute('src', /whip/)
  await page.getByRole('checkbox', { name: 'Whipped cream' }).uncheck()
  await page.locator('summary', { hasText: /^Espresso/ }).click()
  await page.getByRole('button', { name: 'More Extra shot' }).click()
  await expect(page.locator('#price')).toHaveText('$7.15')
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Add to order' }).click()
  await page.getByRole('link', { name: 'View cart' }).click()
  await page.getByRole('link', { name: 'Checkout $7.78' }).click()
  await islandsReady(page)
  const posted = page.waitForRequest('**/menu/cart/order')
  await payAsGuest(page)
  expect((await posted).postData()).not.toContain('42424242')
  await page.getByRole('dialog', { name: 'Order placed' }).getByRole('button', { name: 'Got it' }).click()

  const ticket = staffPage.getByRole('article').filter({ hasText: 'Sam' })
  await expect(ticket).toContainText(/Latte Hot, 16 oz.*Oat milk.*Extra shot/)
  await expectAccessible(staffPage)
  await page.getByRole('link', { name: 'Home' }).click()
  await page.getByRole('link', { name: /^Order \w+ · Placed/ }).focus()
  await ticket.getByRole('button', { name: 'Start' }).click()
  await expect(page.getByRole('link', { name: /^Order \w+ · Preparing/ })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toContainText("We're making it now")
  for (const [button, headline] of [
    ['Mark ready', "It's ready"],
    ['Picked up', 'Enjoy'],
  ]) {
    await ticket.getByRole('button', { name: button }).click()
    await expect(page.getByRole('heading', { level: 1 })).toContainText(headline)
  }
  await expect(ticket).toHaveCount(0)
  await expectAccessible(page)

  await staffPage.getByRole('link', { name: 'Inbox' }).click()
  await expect(staffPage.getByText('Total: $7.78')).toBeVisible()
  expect(await charges(staffPage)).toEqual(['captured 778'])
})

test('a decline keeps what was typed, and the bank can ask for approval', async ({ page, staffPage }) => {
  await startWithLatte(page)
  await page.getByRole('link', { name: /^Checkout/ }).click()
  await payAsGuest(page, CARDS.declined)
  await expect(page.getByRole('alert')).toContainText('Your card was declined')
  await expect(page.getByRole('alert')).toBeFocused()
  await expect(page.getByLabel('First name')).toHaveValue('Sam')
  await islandsReady(page)

  const sheet = page.getByRole('dialog', { name: 'Choose payment' })
  await payAsGuest(page, '4242')
  await expect(sheet.getByLabel('Card number')).toHaveAccessibleDescription(/Enter a Visa/)
  await expectAccessible(page)
  await page.goBack()
  await expect(sheet).toBeHidden()

  await payAsGuest(page, CARDS.authenticates)
  await page.getByRole('button', { name: 'Approve' }).click()
  await expect(page.getByRole('dialog', { name: 'Order placed' })).toBeVisible()
  expect(await charges(staffPage)).toEqual(['captured 517', 'declined 517'])
})

test('the cart changes in place, with undo and edit', async ({ page }) => {
  await startWithLatte(page)
  await islandsReady(page)
  let loads = 0
  page.on('load', () => loads++)

  await page.getByRole('button', { name: 'One more Latte' }).click({ clickCount: 2 })
  await expect(page.getByRole('link', { name: 'Checkout $15.51' })).toBeVisible()
  await page.getByRole('button', { name: 'Remove Latte' }).click()
  await expect(page.getByText('Your cart is empty')).toBeVisible()
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(page.getByLabel('Quantity of Latte')).toHaveText('3')
  expect(loads).toBe(0)
  await expectAccessible(page)

  await page.getByRole('link', { name: 'Edit Latte' }).click()
  await page.getByRole('link', { name: 'Iced' }).click()
  await page.getByRole('button', { name: 'Save changes' }).click()
  await expect(page.getByLabel('Quantity of Latte')).toHaveText(['1', '2'])
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('a guest makes the whole purchase', async ({ page, staffPage }) => {
    await chooseOatLatte(page)
    await page.getByRole('button', { name: 'Update price' }).click()
    await page.getByRole('button', { name: 'Add to order $6.15' }).click()
    await page.getByRole('link', { name: 'View cart' }).click()
    await page.getByRole('button', { name: 'One more Latte' }).click()
    await page.getByRole('link', { name: 'Checkout $13.39' }).click()
    await payAsGuest(page)
    await page.getByRole('button', { name: 'Got it' }).click()

    await expect(page.getByRole('dialog')).toHaveCount(0)
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Thanks, Sam')
    expect(await charges(staffPage)).toEqual(['captured 1339'])
  })
})
