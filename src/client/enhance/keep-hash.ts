import { withQuery } from '#model/paths'

// A browser carries `#pay` through the redirect to sign in, but never sends it. Written into the return address, it
// also outlasts a second step, or a detour to join.
const returnUrl = new URLSearchParams(location.search).get('returnUrl')

if (returnUrl && !returnUrl.includes('#') && location.hash) {
  const withHash = (path: string): string => withQuery(path, { returnUrl: returnUrl + location.hash })
  for (const form of document.querySelectorAll<HTMLFormElement>('form[data-keeps-hash]')) {
    form.action = withHash(new URL(form.action).pathname)
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>('main a[href*="?returnUrl="]')) {
    link.href = withHash(link.pathname)
  }
}
