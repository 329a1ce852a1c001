import { eq } from 'drizzle-orm'
import type { MemberData } from '#platform/member-data'
import { listSightings } from './feed/onboarding.js'
import { feedSightings, streamVersions } from './feed/tables.js'
import { forgetPreferences, readPreferences } from './preferences/choices.js'
import { dropNewsletterJobs } from './preferences/newsletters.js'
import { choices } from './preferences/tables.js'

export const memberData: MemberData = {
  export: async (deps, member) => ({
    preferences: await readPreferences(deps, member),
    seenOnHomePage: await listSightings(deps.db.read, member.id),
  }),
  async erase(deps, tx, member) {
    await forgetPreferences(deps, tx, member)
    await dropNewsletterJobs(tx, member.email)
    await tx.delete(streamVersions).where(eq(streamVersions.readerId, member.id))
  },
  erased: [choices, streamVersions],
  deleted: [feedSightings],
  notExported: [["It holds only a hash of the feed's cards", streamVersions]],
}
