import { on } from './delegate.js'

// A form that leaves the page shows that it is working, and ignores a second press.
on<'submit', HTMLFormElement>('submit', 'form[method="post"]:not([data-downloads])', (form, event) => {
  if (event.defaultPrevented) return
  if ([...form.elements].some((control) => control.hasAttribute('aria-busy'))) return event.preventDefault()
  event.submitter?.setAttribute('aria-busy', 'true')
})

// Back can restore a page just as it was left.
addEventListener('pageshow', () => {
  for (const button of document.querySelectorAll('button[aria-busy]')) button.removeAttribute('aria-busy')
})
