import { countCharacters, MAX_MESSAGE_CHARACTERS } from '#model/gift'
import { on } from './delegate.js'
import { readChanges } from './drafts/fields.js'

type Input = HTMLInputElement | HTMLTextAreaElement

function preview({ name, value }: Input): void {
  const echo = document.querySelector(`[data-echo="${name}"]`)
  if (echo) echo.textContent = value
  const counter = name === 'message' && document.querySelector('.gift-count')
  if (!counter) return
  const count = countCharacters(value.trim())
  counter.textContent = `${count} / ${MAX_MESSAGE_CHARACTERS}`
  counter.toggleAttribute('data-over', count > MAX_MESSAGE_CHARACTERS)
}

on<'input', Input>('input', '.gift-form :is(input, textarea)', preview)
for (const input of document.querySelectorAll<Input>('.gift-form :is(#message, #senderName)')) preview(input)

/** The sheet pays for the gift as it was last sent, so Forward or a reload must not open it over a changed form. */
function withdrawPayment(): void {
  document.getElementById('payment')?.remove()
}

on('input', '.gift-form', withdrawPayment)
on('click', '[data-remove-recipient]', withdrawPayment)
const giftForm = document.querySelector<HTMLFormElement>('.gift-form')
if (giftForm && Object.keys(readChanges(giftForm)).length > 0) withdrawPayment()

on<'click', HTMLInputElement>('click', '.gift-form [name="amount"]', ({ form }) => {
  const custom = form?.elements.namedItem('customAmount')
  if (custom instanceof HTMLInputElement) custom.value = ''
})

// The summary hides once it is open, so the focus must go somewhere.
on('click', '.gift-more > summary', (summary) => {
  setTimeout(() => summary.parentElement?.querySelector<HTMLElement>('input:not([type="hidden"])')?.focus())
})

// The rows are nested, so those below move up and the last one folds away.
on('click', '[data-remove-recipient]', (button) => {
  for (const name of ['recipientName', 'recipientEmail']) {
    const inputs = [...document.querySelectorAll<HTMLInputElement>(`[name="${name}"]`)]
    const below = inputs.slice(Number(button.dataset.removeRecipient))
    for (const [position, input] of below.entries()) input.value = below[position + 1]?.value ?? ''
  }
  const last = [...document.querySelectorAll('#recipients details[open]')].at(-1)
  last?.removeAttribute('open')
  last?.querySelector('summary')?.focus()
})

// Closing the share sheet is a rejection, and no fault.
on('click', '[data-share-gift]', ({ dataset }) => navigator.share({ url: dataset.shareGift }).catch(() => {}))

for (const button of document.querySelectorAll('[data-share-gift]')) button.toggleAttribute('hidden', !navigator.share)

const zones = document.querySelector<HTMLSelectElement>('.gift-form[data-new] [name="timeZone"]')
// Unless a draft has chosen one already.
if (zones?.selectedOptions[0]?.defaultSelected) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  if (![...zones.options].some(({ value }) => value === timeZone))
    zones.add(new Option(timeZone.replaceAll('_', ' '), timeZone))
  zones.value = timeZone
}
