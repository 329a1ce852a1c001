// Only in the bundle that `npm run dev` builds: reloads the page when a newer build is being served.
const POLL_MS = 700

/** Nothing while offline. Requests that hung would use up the browser's few connections to the server. */
const fetchBuildId = () =>
  fetch('/assets/build-id', { cache: 'no-store', signal: AbortSignal.timeout(POLL_MS) })
    .then((answer) => answer.text())
    .catch(() => undefined)

let first = fetchBuildId()
setInterval(async () => {
  const [before, now] = await Promise.all([first, fetchBuildId()])
  if (!before) first = now
  else if (now && now !== before) location.reload()
}, POLL_MS)
