import { reinviteByEmail } from '#modules/identity'
import { Refusal } from '#platform/result'
import { type Command, readArguments, UsageError, withDeps } from './command.js'

export const reinvite: Command = {
  usage: 'demitasse reinvite EMAIL',
  summary: "Clears a staff member's sign-in, and prints a new invitation",

  async run(args) {
    const [email] = readArguments(args, {}, 1).positionals
    if (!email) throw new UsageError("Give the staff member's email")

    return withDeps(async (deps) => {
      const path = await reinviteByEmail(deps, email)
      if (!path) throw new Refusal(`No staff member has the address ${email}`)
      const invitationUrl = deps.env.publicUrl + path
      const text = `Their password and authenticator are cleared. To set new ones, open:\n  ${invitationUrl}`
      return { json: { invitationUrl }, text }
    })
  },
}
