import { gt, isNull, or } from 'drizzle-orm'
import { EMAIL_TOPICS } from '#model/preferences'
import { MILLI } from '#model/stars'
import { members } from '#modules/identity/accounts/tables'
import { starLots } from '#modules/loyalty/stars/tables'
import { choices } from '#modules/marketing/preferences/tables'
import { total } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import type { Export } from '../kind.js'
import { importedMembers } from '../tables.js'
import { ownFields } from './fields.js'
import { hashAddress } from './opening-stars.js'

/** `stars` includes those that wait for the address to be confirmed, since the chain owes them too. */
export async function exportMembers(deps: Deps): Promise<Export> {
  const { read } = deps.db
  const lots = await read
    .select({ memberId: starLots.memberId, milliStars: total(starLots.leftMilli) })
    .from(starLots)
    .where(or(isNull(starLots.expiresAt), gt(starLots.expiresAt, deps.clock.now())))
    .groupBy(starLots.memberId)
  const held = new Map(lots.map(({ memberId, milliStars }) => [memberId, milliStars]))
  const openings = await read.select().from(importedMembers).where(isNull(importedMembers.grantedAt))
  const waiting = new Map(openings.map((each) => [each.addressHash, each.openingMilliStars]))
  const answers = new Map(
    (await read.select().from(choices)).map((each) => [`${each.subject} ${each.question}`, each.isAllowed]),
  )

  const found = await read.select().from(members).where(isNull(members.erasedAt)).orderBy(members.email)
  return {
    columns: Object.keys(ownFields),
    rows: found.map((member): Record<keyof typeof ownFields, unknown> => {
      const milliStars = (held.get(member.id) ?? 0) + (waiting.get(hashAddress(deps, member.email)) ?? 0)
      return {
        email: member.email,
        first_name: member.firstName,
        last_name: member.lastName,
        phone: member.mfaPhone ?? member.importedPhone,
        // To hundredths, since 1.234 would be read as thousands by some.
        stars: Math.floor(milliStars / 10) / (MILLI / 10),
        email_opt_in: EMAIL_TOPICS.some((topic) => answers.get(`${member.id} ${topic}`) ?? member.emailOptIns[topic]),
        birthday: member.birthday && `--${member.birthday}`,
        country: member.country,
        member_id: member.id,
      }
    }),
  }
}
