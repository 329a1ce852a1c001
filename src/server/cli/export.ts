import { pipeline } from 'node:stream/promises'
import { csvInChunks, type Export, exporters } from '#modules/exchange'
import { type Command, readArguments, UsageError, withDeps } from './command.js'

const KINDS = Object.keys(exporters).join('|')

export const exportData: Command = {
  usage: `demitasse export ${KINDS}`,
  summary: 'Writes CSV to standard output',

  async run(args, wantsJson) {
    const [kind] = readArguments(args, {}, 1).positionals
    const exporter = Object.entries(exporters).find(([name]) => name === kind)?.[1]
    if (!exporter) throw new UsageError(`Give what to export (${KINDS})`)

    await withDeps((deps) => pipeline((wantsJson ? jsonInChunks : csvInChunks)(exporter(deps)), process.stdout))
    return undefined
  },
}

async function* jsonInChunks(chunks: AsyncIterable<Export>): AsyncGenerator<string> {
  let before = '['
  for await (const { rows } of chunks) {
    if (rows.length === 0) continue
    yield before + JSON.stringify(rows).slice(1, -1)
    before = ','
  }
  yield before === '[' ? '[]\n' : ']\n'
}
