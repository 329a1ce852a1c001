import { eq } from 'drizzle-orm'
import { findMember } from '#modules/identity'
import { memberSessions } from '#modules/identity/accounts/tables'
import { listSandboxMessages } from '#platform/gateways/sandbox-inbox'
import { PASSWORD } from './installation.js'
import { hiddenFieldsOf, textOf } from './visitor.js'

let joined = 0

/**
 * A new member, signed in, with `.member` set. `overrides` are fields of the create call.
 * Pass a `visitor` to join in a browser that already has a cart.
 */
export async function joinAsMember(shop, { visitor = shop.visitor(), ...overrides } = {}) {
  joined += 1
  const response = await visitor.json('POST', '/apiproxy/v1/account/create', {
    firstName: 'Ada',
    lastName: 'Lovelace',
    emailAddress: `ada${joined}@example.com`,
    password: PASSWORD,
    termsAndConditions: true,
    ...overrides,
  })
  if (response.statusCode !== 200) throw new Error(`Joining failed: ${response.body}`)
  visitor.member = await findMember(shop.deps.db.read, response.json().userExId)
  return visitor
}

export function signIn(visitor, username, password = PASSWORD) {
  return visitor.json('POST', '/apiproxy/v1/account/signin', { username, password, rememberMe: true })
}

/** Sessions keep real time, so a test ages them by hand. After 10 minutes a sign-in is no longer recent. */
export function ageSessions(shop, { member }, minutes = 11) {
  const then = Date.now() - minutes * 60_000
  return shop.deps.db.tx((tx) =>
    tx.update(memberSessions).set({ provedAt: then, lastSeenAt: then }).where(eq(memberSessions.memberId, member.id)),
  )
}

/** What the sandbox inbox holds for an address or a phone once the queue has run, newest first. */
export async function inboxOf(shop, to) {
  await shop.runJobs()
  return listSandboxMessages(shop.deps, to)
}

export async function lastCode(shop, to) {
  return (await inboxOf(shop, to)).map(({ text }) => /^\d{6}\b/.exec(text)?.[0]).find(Boolean)
}

/** The path of the newest emailed link that begins with `prefix`. */
export async function lastLink(shop, to, prefix) {
  const link = new RegExp(`${prefix}/[\\w-]+`)
  return (await inboxOf(shop, to)).map(({ text }) => link.exec(text)?.[0]).find(Boolean)
}

export async function confirmAddress(shop, visitor) {
  await visitor.get(await lastLink(shop, visitor.member.email, '/account/confirm-email'))
}

export async function changeAddress(shop, visitor, emailAddress) {
  await visitor.post('/account/settings/edit-email', { emailAddress })
  await visitor.post('/account/settings/edit-email/enter-code', { code: await lastCode(shop, emailAddress) })
}

/** Ticks the box on the page as it stands now. Gives the page that was read. */
export async function deleteAccount(visitor) {
  const path = '/account/settings/privacy/delete'
  const page = await visitor.get(path)
  const answer = await visitor.post(path, { ...hiddenFieldsOf(page.body), understood: 'on' })
  if (answer.statusCode !== 303) throw new Error(`Deleting failed: ${textOf(answer)}`)
  return page
}

export async function askForReset(shop, emailAddress) {
  await shop.visitor().json('POST', '/apiproxy/v1/account/forgot-password', { emailAddress })
  return (await lastLink(shop, emailAddress, '/account/forgot-password-reset')).split('/').at(-1)
}

export async function addPhone(shop, visitor, phoneNumber) {
  await visitor.post('/account/settings/mfa/add-phone-number', { phoneNumber })
  return visitor.post('/account/settings/mfa/enter-code', { code: await lastCode(shop, phoneNumber) })
}

export async function isSignedIn(visitor) {
  return (await visitor.get('/account/settings')).statusCode === 200
}
