import type { Messages } from '#views/messages/index'

// In order: most browsers also claim to be the ones after them.
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ }
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Mac/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
}

/** Enough for a member to know their own: "Safari on iPhone". */
export function deviceName(t: Messages, userAgent: string): string {
  const among = (names: Record<string, RegExp>) => Object.keys(names).find((name) => names[name]?.test(userAgent))
  return t.accountSettings.sessions.device(among(BROWSERS), among(SYSTEMS))
}
