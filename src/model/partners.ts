export const PROGRAMS = ['delta', 'bankOfAmerica', 'aeroplan', 'tdBank', 'marriott'] as const
export type Program = (typeof PROGRAMS)[number]

/** The one program with stays, partner weeks and transfers. */
export const HOTEL = 'marriott' satisfies Program

/** Their terms are footnoted in Canada's locales, and the others' in en-US. */
export const CANADIAN_PROGRAMS: readonly Program[] = ['aeroplan', 'tdBank']

export const PROGRAM_SLUGS: Record<Program, string> = {
  delta: 'deltaskymiles',
  bankOfAmerica: 'bankofamerica',
  aeroplan: 'aeroplan',
  tdBank: 'tdbank',
  marriott: 'marriottbonvoy',
}

/** A program that is turned on, with what its pages promise. */
export interface Partner {
  program: Program
  name: string
  /** Extra Stars, as a share of what a purchase earns anyway. The hotel's applies during a stay. */
  bonusPercent: number
  /** The partner's own page about the offer. May be empty. */
  infoUrl: string
}

/** The settings that say which programs are on, and what each is called. */
export interface PartnerSwitches {
  enableMarriott: boolean
  loyaltyPrograms: Program[]
  hotelPartnerName: string
  partnerNames: Record<Exclude<Program, typeof HOTEL>, string>
}

export function isOn(settings: PartnerSwitches, program: Program): boolean {
  return program === HOTEL ? settings.enableMarriott : settings.loyaltyPrograms.includes(program)
}

export function partnerName(settings: PartnerSwitches, program: Program): string {
  return program === HOTEL ? settings.hotelPartnerName : settings.partnerNames[program]
}

export const programAt = (slug: string): Program | undefined => PROGRAMS.find((each) => PROGRAM_SLUGS[each] === slug)

/** How a member stands with a program. One that is `ended` is off, but they are still linked to it. */
export interface Membership {
  program: Program
  name: string
  state: 'linked' | 'unlinked' | 'ended'
}

/** Why a link wasn't made. The error page is told which, and says so. */
export const LINK_FAILURES = [
  'LINKED_ELSEWHERE',
  'LINK_NOT_APPROVED',
  'PARTNER_UNAVAILABLE',
  'PARTNER_US_ONLY',
] as const

/** The settings that a partner's terms quote. */
export interface PartnerTerms {
  stayLinkedHours: number
  stayBonusYearlyCap: number
  partnerYearStart: string
  partnerWeekPurchases: number
  partnerWeekLeastCents: number
  partnerWeekPoints: number
  transferLeastPoints: number
  transferDailyPoints: number
  transferPointsPerStar: number
  milesReloadLeastCents: number
  cashBackPercent: number
}

export const CONNECTION_URLS = ['authorizeUrl', 'tokenUrl', 'userinfoUrl', 'eventsUrl'] as const
export type ConnectionDetails = Record<(typeof CONNECTION_URLS)[number] | 'clientId', string>

export interface PartnerActivity {
  links: number
  events: { id: string; type: PartnerEvent['type']; createdAt: number; deliveredAt: number | null }[]
}

/** What we tell a partner, so that it can pay its side. */
export type PartnerEvent =
  | { type: 'purchase' | 'refund' | 'reload'; amount: number }
  | { type: 'points'; points: number; week: string }
  | { type: 'unlinked' }

export const partnerPath = (program: Program, step = ''): string =>
  `/rewards/partnerships/${PROGRAM_SLUGS[program]}${step && `/${step}`}`
