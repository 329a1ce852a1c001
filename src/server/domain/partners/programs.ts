import { HOTEL, type Partner, PROGRAM_SLUGS, PROGRAMS, type Program } from '#client/shared/partners'
import type { Settings } from '#domain/settings'

/** The program that pays for reloads and not for purchases. */
export const MILES_PROGRAM = 'delta' satisfies Program

export const paysForPurchases = (program: Program): boolean => program !== HOTEL && program !== MILES_PROGRAM

export function isOn(settings: Settings, program: Program): boolean {
  return program === HOTEL ? settings.enableMarriott : settings.loyaltyPrograms.includes(program)
}

/** The programs that the operator has turned on. No other is ever named to a customer. */
export function partnersOf(settings: Settings): Partner[] {
  return PROGRAMS.filter((program) => isOn(settings, program)).map((program) => ({
    program,
    name: program === HOTEL ? settings.hotelPartnerName : settings.partnerNames[program],
    bonusPercent: settings.partnerBonusPercents[program],
    infoUrl: settings.partnerLinkUrls[program],
  }))
}

export function partnerAt(settings: Settings, slug: string): Partner | undefined {
  return partnersOf(settings).find(({ program }) => PROGRAM_SLUGS[program] === slug)
}
