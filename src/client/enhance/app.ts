import { WORKER_PATH } from '#model/offline'

// The site works without either, as it must over plain HTTP and in some private windows.
const startWorker = () => navigator.serviceWorker?.register(WORKER_PATH).catch(() => {})
const goOffline = () => import('./no-connection.js').catch(() => {})

if (document.querySelector('link[rel=manifest]')) {
  addEventListener('load', startWorker)
  addEventListener('offline', goOffline)
  if (document.querySelector('[data-offline]')) void goOffline()
}
if (document.querySelector('[data-push-key]')) void import('./push.js')
