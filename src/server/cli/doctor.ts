import { diagnose } from '#modules/operations'
import { type Command, readArguments, withDeps } from './command.js'

export const doctor: Command = {
  usage: 'demitasse doctor',
  summary: 'Checks the configuration and the providers',

  async run(args) {
    readArguments(args, {}, 0)
    const checks = await withDeps(diagnose)
    const ok = checks.every(({ status }) => status !== 'problem')
    const lines = checks.map(({ name, status, message }) => `${status.padEnd(9)}${name.padEnd(10)}${message}`)
    return { json: { ok, checks }, text: lines.join('\n'), failed: !ok }
  },
}
