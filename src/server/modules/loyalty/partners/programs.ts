import { HOTEL, isOn, type Partner, PROGRAM_SLUGS, PROGRAMS, type Program, partnerName } from '#model/partners'
import type { Settings } from '#modules/settings'

/** The program that pays for reloads and not for purchases. */
export const MILES_PROGRAM = 'delta' satisfies Program

export const paysForPurchases = (program: Program): boolean => program !== HOTEL && program !== MILES_PROGRAM

/** The programs that the operator has turned on. No other is named, except to a member who is still linked to it. */
export function listPartners(settings: Settings): Partner[] {
  return PROGRAMS.filter((program) => isOn(settings, program)).map((program) => ({
    program,
    name: partnerName(settings, program),
    bonusPercent: settings.partnerBonusPercents[program],
    infoUrl: settings.partnerLinkUrls[program],
  }))
}

export function partnerAt(settings: Settings, slug: string): Partner | undefined {
  return listPartners(settings).find(({ program }) => PROGRAM_SLUGS[program] === slug)
}
