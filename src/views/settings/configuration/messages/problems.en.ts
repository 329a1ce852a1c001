export const configuringProblems = {
  ISSUER_NEEDS_ONE_KEY: 'Give either a shared secret or a JWKS address, not both.',
  ISSUER_TAKEN: 'Another issuer already has this identifier.',
  INVALID_SETTINGS: ({ problems }: { problems: { key: string; message: string }[] }) =>
    problems.map(({ key, message }) => `${key}: ${message}`).join('; '),
  NOT_A_PICTURE: 'Choose a PNG, JPEG, WebP or SVG picture.',
  TOO_MANY_DESIGNS: ({ limit }: { limit: number }) => `There is room for ${limit} uploaded designs.`,
  INVALID_SIGNATURE: "The event's signature is missing, wrong or too old.",
  PARTNER_KEY_REFUSED: 'Send your current API key as a bearer token.',
}
