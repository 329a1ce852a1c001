export const memberFilePath = (memberId: string): string => `/admin/support/members/${encodeURIComponent(memberId)}`
export const cardFilePath = (cardId: string): string => `/admin/support/cards/${encodeURIComponent(cardId)}`
