const PARTNER_WAIT_MS = 5000

/** On any failure the form is sent instead, since the page that answers it explains what went wrong. */
async function leaveForPartner(form: HTMLFormElement): Promise<void> {
  if (form.querySelector('[aria-busy]')) return
  const answer = await fetch(form.dataset.authenticate ?? '').catch(() => undefined)
  if (answer?.ok) location.replace((await answer.json()).redirectURL)
  else form.requestSubmit()
}

const linking = document.querySelector<HTMLFormElement>('form[data-authenticate]')
if (linking) setTimeout(leaveForPartner, PARTNER_WAIT_MS, linking)
