// Add money has tiles and a field. Whichever was used last is the amount, and the button names it.
import { type Currency, formatMoney } from '#model/money'
import { parseTypedCents } from '#model/typed-amount'
import { on } from './delegate.js'

const FORM = 'form:has([data-reload-amount])'

const field = (form: HTMLFormElement, name: string) => form.elements.namedItem(name) as HTMLInputElement
const checkedTile = (form: HTMLFormElement) => form.querySelector<HTMLInputElement>('[name="amount"]:checked')

let lastTile: HTMLInputElement | null = null

function nameAmount(form: HTMLFormElement): void {
  const typed = field(form, 'otherAmount').value.trim()
  lastTile = checkedTile(form) ?? lastTile
  if (lastTile) lastTile.checked = !typed

  const cents = (typed ? parseTypedCents(typed) : Number(lastTile?.value)) || 0
  field(form, 'shownAmount').value = String(cents)
  const label = form.querySelector<HTMLElement>('[data-reload-amount]')
  const currency = label?.dataset.reloadAmount as Currency
  if (label) label.textContent = cents ? formatMoney(cents, currency, document.documentElement.lang) : ''
}

for (const name of ['input', 'change'] as const) {
  on<typeof name, HTMLFormElement>(name, FORM, (form, { target }) => {
    if (target === checkedTile(form)) field(form, 'otherAmount').value = ''
    nameAmount(form)
  })
}

// Something may have been chosen before the script arrived.
for (const form of document.querySelectorAll<HTMLFormElement>(FORM)) nameAmount(form)
