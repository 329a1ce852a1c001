import { EVENTS_PATH, MAX_EVENTS_A_CALL } from '#model/tracking'
import { on } from './delegate.js'

const BATCH_MS = 1000
const TASK_SEEN_MS = 5000

const unsent: { name?: string; subject?: string }[] = []

function post(path: string, body: object): void {
  const headers = { 'content-type': 'application/json' }
  // Nothing that the customer is doing depends on it, so a failure is not theirs to hear of.
  fetch(path, { method: 'POST', headers, body: JSON.stringify(body), keepalive: true }).catch(() => {})
}

function send(): void {
  while (unsent.length > 0) post(EVENTS_PATH, { events: unsent.splice(0, MAX_EVENTS_A_CALL) })
}

/** The server applies every opt-out. This one is known here too, which saves the call. */
function track(name?: string, subject?: string): void {
  if ('globalPrivacyControl' in navigator && navigator.globalPrivacyControl) return
  if (unsent.push({ name, subject }) === 1) setTimeout(send, BATCH_MS)
}

function whenSeen(selector: string, seen: (element: HTMLElement) => void): void {
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.intersectionRatio >= 0.5)) {
        watcher.unobserve(target)
        seen(target as HTMLElement)
      }
    },
    { threshold: 0.5 },
  )
  for (const element of document.querySelectorAll(selector)) watcher.observe(element)
}

whenSeen('[data-track-view]', ({ dataset }) => track(dataset.trackView, dataset.trackSubject))
on('click', '[data-track-click]', ({ dataset }) => track(dataset.trackClick, dataset.trackSubject))
addEventListener('pagehide', send)

whenSeen('[data-task-done]', (task) =>
  setTimeout(() => {
    post('/apiproxy/v1/onboarding/seen', { task: task.dataset.taskDone })
    task.hidden = true
  }, TASK_SEEN_MS),
)
