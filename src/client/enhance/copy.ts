import { on } from './delegate.js'

on('click', '[data-copy]', async (button) => {
  await navigator.clipboard.writeText(button.dataset.copy ?? '')
  button.textContent = button.dataset.done ?? ''
})

// A page that isn't served over https has no clipboard.
for (const button of document.querySelectorAll('[data-copy]')) button.toggleAttribute('hidden', !navigator.clipboard)
