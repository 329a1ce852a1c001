import { eq, inArray, sql } from 'drizzle-orm'
import { sum } from '#model/money'
import { MILLI } from '#model/stars'
import { type Account, type ImportedMember, insertImportedMembers, lockMembersAt } from '#modules/identity'
import { members } from '#modules/identity/accounts/tables'
import { readSettings } from '#modules/settings'
import { homeCountry } from '#modules/stores'
import { inBatches, type Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { ok, type Result } from '#platform/result'
import { batchWrites, type Importer } from '../kind.js'
import { differences, type Invalid, invalid, tally, type Warn, warnAbout } from '../report.js'
import { overlay } from '../rows/cells.js'
import { dropRepeats } from '../rows/drop-repeats.js'
import { mapValid, type Row, readValues } from '../rows/read-values.js'
import { QUALIFIERS, SYNONYMS } from '../synonyms.js'
import { importedMembers } from '../tables.js'
import { settleBirthdays } from './birthdays.js'
import { type MemberValues, memberFields } from './fields.js'
import { grantOpeningStars, hashAddress } from './opening-stars.js'

const MEMBERS_A_WRITE = 100

interface Step {
  addressHash: string
  details?: ImportedMember
  milliStars: number
  email: string
}

export const membersImporter: Importer = {
  fields: memberFields,
  synonyms: SYNONYMS.members,
  qualifiers: QUALIFIERS.members,
  identifiedBy: ['email'],
  essentials: ['email'],

  async plan(deps, { rows, headerRow }, report) {
    const read = readValues(rows, memberFields, report)
    settleBirthdays(read, report)
    const distinct = dropRepeats(read, report, 'member', ({ values }) => values.email)
    if (distinct.some(({ values }) => values.email_opt_in && !values.member_id)) {
      warnAbout(report, headerRow)('An import opts nobody in to marketing. Members choose for themselves.')
    }

    const usualCountry = await homeCountry(deps.db.read, await readSettings(deps))
    const steps: Step[] = []
    for (const batch of inBatches(distinct)) {
      const known = await lookUp(deps, batch)
      mapValid(batch, report, ({ row, values }, warn): Result<undefined, Invalid> => {
        const { email } = values
        if (!email) return invalid('It has no email address, which a member needs to sign in.')
        const addressHash = hashAddress(deps, email)
        const account = known.accounts.get(email)
        const opening = known.openings.get(addressHash)
        if (!account && opening !== undefined) {
          warn('This member was imported before, and has since changed address or deleted the account.')
          report.unchanged += 1
          return ok()
        }

        const details = parseImportedMember(email, values, account, usualCountry)
        const milliStars = newStars(values, account, opening, warn)
        const changed = differences({ ...account }, { ...details })
        const action = account ? (changed || milliStars > 0 ? 'updated' : 'unchanged') : 'created'
        const summary = account ? changed : `${details?.firstName} ${details?.lastName}`.trim()
        tally(report, row, action, () => [
          email,
          [summary, milliStars && `${milliStars / MILLI} ★`].filter(Boolean).join(' · '),
        ])
        if (action !== 'unchanged') steps.push({ addressHash, details, milliStars, email })
        return ok()
      })
    }

    return ok({
      writes: batchWrites(steps, MEMBERS_A_WRITE, (tx, batch) => write(deps, tx, batch)),
      totals: [{ of: 'stars', count: sum(steps.map((step) => step.milliStars)) / MILLI }],
    })
  },
}

async function lookUp(deps: Deps, rows: Row<MemberValues>[]) {
  const emails = rows.flatMap(({ values }) => values.email ?? [])
  const { read } = deps.db
  const hashes = emails.map((email) => hashAddress(deps, email))
  const accounts = await read.select().from(members).where(inArray(members.email, emails))
  const openings = await read.select().from(importedMembers).where(inArray(importedMembers.addressHash, hashes))
  return {
    accounts: new Map(accounts.map((account) => [account.email, account])),
    openings: new Map(openings.map((each) => [each.addressHash, each.openingMilliStars])),
  }
}

/** Undefined for a member who has a password: the details are theirs to change. */
function parseImportedMember(
  email: string,
  values: MemberValues,
  account: Account | undefined,
  usualCountry: Account['country'],
): ImportedMember | undefined {
  if (account?.passwordHashes.length) return undefined
  const [first, ...rest] = values.full_name?.replace(/^([^,]+), *(.+)$/, '$2 $1').split(/\s+/) ?? []
  return {
    email,
    firstName: values.first_name ?? first ?? account?.firstName ?? '',
    lastName: values.last_name ?? (rest.join(' ') || (account?.lastName ?? '')),
    country: values.country ?? account?.country ?? usualCountry,
    birthday: overlay(values.birthday, account?.birthday, null),
    importedPhone: overlay(values.phone, account?.importedPhone, null),
  }
}

function newStars({ stars, member_id }: MemberValues, account: Account | undefined, opening = 0, warn: Warn): number {
  // A row of this installation's own export shows Stars that are here already.
  if (!stars || (account && member_id === account.id)) return 0
  if (opening > 0 && opening !== stars)
    warn(`An earlier import brought ${opening / MILLI} Stars, so these are not added.`)
  return opening > 0 ? 0 : stars
}

async function write(deps: Deps, tx: Tx, steps: Step[]): Promise<void> {
  const imported = steps.flatMap(({ details }) => details ?? [])
  await insertImportedMembers(deps, tx, imported)
  // Locking the accounts first means that an address confirmed meanwhile is seen either here or by its own job.
  const starred = steps.filter(({ milliStars }) => milliStars > 0).map(({ email }) => email)
  const accounts = await lockMembersAt(tx, starred)
  await tx
    .insert(importedMembers)
    .values(steps.map(({ addressHash, milliStars }) => ({ addressHash, openingMilliStars: milliStars })))
    .onConflictDoUpdate({
      target: importedMembers.addressHash,
      set: { openingMilliStars: sql`excluded.opening_milli_stars` },
      setWhere: eq(importedMembers.openingMilliStars, 0),
    })
  for (const { id, emailConfirmed } of accounts) if (emailConfirmed) await grantOpeningStars(deps, tx, id)
}
