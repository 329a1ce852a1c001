import type { Brand } from '#views/messages/brand'

const figure = (points: number): string => points.toLocaleString('en-US')

export const feedProblems = (_brand: Brand) => ({
  TOO_MANY_FAVORITE_PRODUCTS: "Sorry, you've reached the maximum number of favorite items",
  FAVORITE_NOT_FOUND: "That item isn't among your favorites.",
  NOTHING_TO_REORDER: 'Nothing from that order is available at this store right now.',
  NOT_REORDERED: 'Add this one from the menu',
  PARTNER_NOT_LINKED: "Those accounts aren't linked.",
  ALREADY_LINKED: 'Your accounts are already linked.',
  LINKED_ELSEWHERE: 'That membership is linked to another account. Unlink it there first.',
  LINK_NOT_APPROVED: "The link wasn't approved in time, so nothing has changed.",
  PARTNER_UNAVAILABLE: "We can't reach our partner right now. Please try again later.",
  PARTNER_US_ONLY: 'This partnership is for members in the United States.',
  TRANSFER_TOO_SMALL: ({ points }: { points: number }) => `A transfer is at least ${figure(points)} points.`,
  TRANSFER_INCREMENT: ({ points }: { points: number }) => `Points transfer in steps of ${figure(points)}.`,
  TRANSFER_DAILY_LIMIT: ({ points }: { points: number }) =>
    `At most ${figure(points)} points can be transferred in a day.`,
})
