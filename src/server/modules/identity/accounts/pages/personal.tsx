import { z } from 'zod'
import { signedIn } from '#http/access'
import { fieldErrors, firstName } from '#http/inputs'
import { getMember } from '#http/member-session'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { COUNTRIES } from '#model/markets'
import type { Deps } from '#platform/deps'
import { PersonalPage, ProfilePage } from '#views/identity/accounts/personal'
import { lastNameUnder, typed } from '../http/inputs.js'
import { readAccount, saveProfile } from '../members.js'

const body = z.object({
  firstName: typed,
  lastName: typed,
  birthMonth: typed,
  birthDay: typed,
  country: z.enum(COUNTRIES).optional(),
})

/** `MM-DD`, checked against a leap year. */
const birthday = z
  .string()
  .refine((day) => z.iso.date().safeParse(`2000-${day}`).success)
  .nullable()

export function personalPages(app: App, deps: Deps): void {
  app.get('/account/personal', { config: signedIn }, async (request, reply) => {
    const member = getMember(request)
    return reply.page(<PersonalPage member={member} birthday={(await readAccount(deps.db.read, member.id)).birthday} />)
  })

  app.get('/account/profile', { config: signedIn }, async (request, reply) => {
    const { birthday, firstName, lastName, country } = await readAccount(deps.db.read, getMember(request).id)
    const [birthMonth = '', birthDay = ''] = birthday?.split('-') ?? []
    const values = { firstName, lastName, country, birthMonth, birthDay }
    return reply.page(<ProfilePage settings={request.settings} values={values} />)
  })

  app.post('/account/profile', { config: signedIn, schema: { body } }, async (request, reply) => {
    const { birthMonth, birthDay, country = getMember(request).country, ...names } = request.body
    const words = request.site.t.personal
    const parsed = z
      .object({ firstName, lastName: lastNameUnder(request), birthday })
      .safeParse({ ...names, birthday: birthMonth || birthDay ? `${birthMonth}-${birthDay.padStart(2, '0')}` : null })
    if (!parsed.success) {
      const errors = fieldErrors(parsed.error, words.errors)
      const values = { ...request.body, country }
      return reply.status(400).page(<ProfilePage settings={request.settings} values={values} errors={errors} />)
    }
    await saveProfile(deps, getMember(request).id, { ...parsed.data, country })
    return redirect(reply.notice({ text: words.saved }), '/account/personal')
  })
}
