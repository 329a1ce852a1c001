import { on } from './delegate.js'

// Without a script, a dialog shows by its `open` attribute and a sheet by `:target`. Here both become modal.

let openedByLink = false
let opener: HTMLElement | undefined

/** It has been showing already, so someone may be typing in it. */
function makeModal(dialog: HTMLDialogElement, returnTo?: HTMLElement): void {
  const inUse = dialog.querySelector<HTMLElement>(':focus')
  // A dialog hands the focus back to whatever had it, but following a link has dropped it by now.
  returnTo?.focus({ preventScroll: true })
  dialog.removeAttribute('open')
  dialog.showModal()
  inUse?.focus()
}

function showOpenDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>('dialog[open]:not(:modal)')) makeModal(dialog)
}

function followHash(): void {
  for (const sheet of document.querySelectorAll<HTMLDialogElement>('dialog.sheet')) {
    const isWanted = location.hash === `#${sheet.id}`
    if (!isWanted && sheet.open) sheet.close()
    if (isWanted && !sheet.open) makeModal(sheet, opener)
  }
}

/** However a sheet is closed, the address follows, so that Back and Close are the same thing. */
function leaveHash({ target }: Event): void {
  if (!(target instanceof HTMLDialogElement) || location.hash !== `#${target.id}`) return
  if (openedByLink) history.back()
  else location.replace('#closed')
  openedByLink = false
}

addEventListener('hashchange', () => {
  openedByLink = true
  followHash()
})
document.addEventListener('close', leaveHash, true)
document.addEventListener('htmx:afterSettle', showOpenDialogs)

on('click', 'a[href^="#"]:not(dialog a)', (link) => {
  opener = link
})

on('click', 'dialog [data-close]', (control, event) => {
  event.preventDefault()
  control.closest('dialog')?.close()
})

// The dialog itself is hit only around its panel.
on<'click', HTMLDialogElement>('click', 'dialog', (dialog, event) => event.target === dialog && dialog.close())

// A modal sheet would hide what is wrong with the fields behind it, so they are checked before it opens.
on('click', 'a[data-checks]', (link, event) => {
  const fields = document.querySelectorAll<HTMLInputElement>(`${link.dataset.checks} input`)
  if (![...fields].every((field) => field.reportValidity())) event.preventDefault()
})

showOpenDialogs()
followHash()
