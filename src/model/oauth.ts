export const SCOPES = ['account', 'card', 'payment', 'rewards'] as const
export type Scope = (typeof SCOPES)[number]

/** Another program that members may let read their account. */
export interface OAuthClient {
  clientId: string
  name: string
  imageUrl: string | null
  redirectUris: string[]
  /** The most that it may ask for. */
  scopes: Scope[]
  /** It has a secret. One without must use PKCE. */
  isConfidential: boolean
  /** Cancel answers `access_denied`, as in RFC 6749, and not `access-denied`. */
  standardErrors: boolean
}

export interface ConnectedApp extends Pick<OAuthClient, 'clientId' | 'name' | 'imageUrl' | 'scopes'> {
  connectedAt: number
}
