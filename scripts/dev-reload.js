// Only in the bundle that `npm run dev` builds: reloads the page when a newer build is being served.
const buildId = () =>
  fetch('/assets/build-id', { cache: 'no-store' }).then(
    (answer) => answer.text(),
    () => undefined,
  )

let first = buildId()
setInterval(async () => {
  const [before, now] = await Promise.all([first, buildId()])
  // A page that opened offline learns of its build later.
  if (!before) first = now
  else if (now && now !== before) location.reload()
}, 700)
