import { eq } from 'drizzle-orm'
import type { OAuthClient } from '#model/oauth'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newId, newToken, sha256 } from '#platform/ids'
import { clients } from './tables.js'

const LOOPBACK_HOSTS = ['127.0.0.1', '[::1]', 'localhost']

export interface ClientCredentials {
  clientId: string
  clientSecret?: string
}

type ClientRow = typeof clients.$inferSelect
type ClientDetails = Pick<OAuthClient, 'name' | 'redirectUris' | 'scopes' | 'standardErrors'> & { imageUrl?: string }

const toClient = ({ secretHash, ...client }: ClientRow): OAuthClient => ({
  ...client,
  isConfidential: secretHash !== null,
})

const findRow = (reader: Reader, clientId: string) =>
  reader.select().from(clients).where(eq(clients.clientId, clientId)).get()

/** HTTPS, or plain HTTP to the member's own machine, with no fragment. */
export function isRedirectUri(text: string): boolean {
  const url = URL.parse(text)
  if (!url || /[#\s]/.test(text)) return false
  return url.protocol === 'https:' || (url.protocol === 'http:' && LOOPBACK_HOSTS.includes(url.hostname))
}

export async function findClient(reader: Reader, clientId: string): Promise<OAuthClient | undefined> {
  const row = await findRow(reader, clientId)
  return row && toClient(row)
}

export async function listClients(reader: Reader): Promise<OAuthClient[]> {
  return (await reader.select().from(clients).orderBy(clients.name)).map(toClient)
}

export async function authenticateClient(
  reader: Reader,
  { clientId, clientSecret }: ClientCredentials,
): Promise<OAuthClient | undefined> {
  const row = await findRow(reader, clientId)
  return row?.secretHash === (clientSecret ? sha256(clientSecret) : null) ? toClient(row) : undefined
}

/** Only the secret's hash is kept, so this is the one time that it can be shown. */
export async function registerClient(
  deps: Deps,
  details: ClientDetails,
  isConfidential: boolean,
): Promise<ClientCredentials> {
  const credentials = { clientId: newId('app'), clientSecret: isConfidential ? newToken() : undefined }
  const secretHash = credentials.clientSecret ? sha256(credentials.clientSecret) : null
  await deps.db.tx((tx) => tx.insert(clients).values({ ...details, clientId: credentials.clientId, secretHash }))
  return credentials
}

export async function updateClient(deps: Deps, clientId: string, details: Partial<ClientRow>): Promise<void> {
  await deps.db.tx((tx) => tx.update(clients).set(details).where(eq(clients.clientId, clientId)))
}

export async function replaceSecret(deps: Deps, clientId: string): Promise<ClientCredentials> {
  const clientSecret = newToken()
  await updateClient(deps, clientId, { secretHash: sha256(clientSecret) })
  return { clientId, clientSecret }
}

export async function removeClient(deps: Deps, clientId: string): Promise<void> {
  await deps.db.tx((tx) => tx.delete(clients).where(eq(clients.clientId, clientId)))
}
