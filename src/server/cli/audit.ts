import { auditBooks } from '#modules/operations'
import { type Command, readArguments, withDeps } from './command.js'

export const audit: Command = {
  usage: 'demitasse audit',
  summary: 'Checks that the books agree',

  async run(args) {
    readArguments(args, {}, 0)
    const report = await withDeps(auditBooks)
    return { json: report, text: report.ok ? 'The books agree.' : report.problems.join('\n'), failed: !report.ok }
  },
}
