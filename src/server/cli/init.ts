import { createInterface } from 'node:readline/promises'
import { INVITATION_DAYS, inviteFirstOwner, listStaff } from '#modules/identity'
import { changeSettings } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { isEmail, normalizeEmail } from '#platform/email-address'
import { Refusal } from '#platform/result'
import { secretKeyFile } from '#platform/secret-key'
import { type Answer, type Command, readArguments, UsageError, withDeps } from './command.js'

const ALREADY_SET_UP = 'This installation already has an owner. To get back in, run: demitasse reinvite EMAIL'

export const init: Command = {
  usage: 'demitasse init [--brand NAME] [--email OWNER] [--name NAME]',
  summary: 'Sets up a live installation, and invites its owner',

  async run(args) {
    const text = { type: 'string' } as const
    const { values } = readArguments(args, { brand: text, email: text, name: text }, 0)
    if (process.env.DEMITASSE_MODE === 'demo')
      throw new Refusal('DEMITASSE_MODE: init sets up a live installation. A demo needs only serve.')

    const brandName = values.brand ?? (await ask('--brand', "The brand's name"))
    const email = normalizeEmail(values.email ?? (await ask('--email', "The first owner's email")))
    if (!isEmail(email)) throw new Refusal('--email: is not an email address')

    const owner = { email, name: values.name?.trim().slice(0, 100) || 'Owner' }
    return withDeps((deps) => setUp(deps, brandName, owner), { DEMITASSE_MODE: 'live' })
  },
}

async function setUp(deps: Deps, brandName: string, owner: { email: string; name: string }): Promise<Answer> {
  if ((await listStaff(deps.db.read)).length > 0) throw new Refusal(ALREADY_SET_UP)
  const branded = await changeSettings(deps, { brandName }, 'command line')
  if (!branded.ok) throw new Refusal(`--brand: ${branded.error.problems[0]?.message}`)
  const invited = await inviteFirstOwner(deps, owner)
  if (!invited) throw new Refusal(ALREADY_SET_UP)

  const invitationUrl = deps.env.publicUrl + invited
  const keyFile = secretKeyFile(deps.env)
  const text = [
    `${brandName} is set up in live mode.`,
    `Run "demitasse serve", then open this within ${INVITATION_DAYS} days to choose a password and an authenticator app:`,
    `  ${invitationUrl}`,
    `Keep a copy of ${keyFile ?? 'SECRET_KEY'} away from this server. Without it, neither the database nor any backup can be read.`,
  ].join('\n\n')
  return { json: { mode: deps.mode, owner: owner.email, invitationUrl, secretKeyFile: keyFile }, text }
}

async function ask(flag: string, question: string): Promise<string> {
  if (!process.stdin.isTTY) throw new UsageError(`${flag} is needed where there is no terminal to ask at`)
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  try {
    return await terminal.question(`${question}: `)
  } finally {
    terminal.close()
  }
}
