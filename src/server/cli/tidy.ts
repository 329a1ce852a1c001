import { tidyUp } from '#platform/tidy'
import { expiries } from '../modules.js'
import { type Command, readArguments, withDeps } from './command.js'

export const tidy: Command = {
  usage: 'demitasse tidy',
  summary: 'Removes what has expired',

  async run(args) {
    readArguments(args, {}, 0)
    const removed = await withDeps((deps) => tidyUp(deps, expiries))
    const lines = Object.entries(removed).flatMap(([table, rows]) => (rows > 0 ? [`${table}: ${rows} removed`] : []))
    return { json: { removed }, text: lines.join('\n') || 'Nothing was old enough to remove.' }
  },
}
