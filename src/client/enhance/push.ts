/** Permission is asked for first, while the tap still counts as one. */
async function subscribe(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error('Notifications are not allowed')
  if (!(await navigator.serviceWorker.getRegistration())) throw new Error('There is no service worker')
  const { pushManager } = await navigator.serviceWorker.ready
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON()
}

function offerPush(form: HTMLFormElement): void {
  const refusal = form.querySelector<HTMLElement>('[role=alert]')
  const button = form.querySelector('button')
  form.hidden = false
  form.addEventListener('submit', async (event) => {
    event.preventDefault()
    button?.setAttribute('aria-busy', 'true')
    try {
      const { endpoint, keys } = await subscribe(form.dataset.pushKey ?? '')
      for (const [name, value] of Object.entries({ endpoint, ...keys })) form[name].value = value
      form.submit()
    } catch {
      button?.removeAttribute('aria-busy')
      refusal?.removeAttribute('hidden')
    }
  })
}

const form = document.querySelector<HTMLFormElement>('form[data-push-key]')
if (form && 'PushManager' in window && 'serviceWorker' in navigator) offerPush(form)
