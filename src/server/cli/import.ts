import { createReadStream } from 'node:fs'
import { ENCODINGS, type Encoding, type Note, type Total } from '#model/imports'
import { importers, importTable, MAX_BYTES, type Outcome, sampleNotes } from '#modules/exchange'
import { Refusal } from '#platform/result'
import { imports } from '#views/exchange/imports/messages/imports.en'
import { taxInPrices } from '#views/stores/directory/messages/tax-in-prices.en'
import { type Command, readArguments, UsageError, withDeps } from './command.js'

const MAX_NOTES_SHOWN = 20
const KINDS = Object.keys(importers).join('|')

const FLAGS = {
  'dry-run': { type: 'boolean' },
  'skip-invalid': { type: 'boolean' },
  sheet: { type: 'string' },
  encoding: { type: 'string' },
  hours: { type: 'string' },
  ignore: { type: 'string', multiple: true },
  map: { type: 'string', multiple: true },
  default: { type: 'string', multiple: true },
} as const

export const importFile: Command = {
  usage: `demitasse import ${KINDS} FILE [--dry-run] [--skip-invalid] [--sheet NAME] [--encoding NAME] [--hours LABEL] [--map field=Column] [--ignore Column] [--default field=value]`,
  summary: 'Adds and updates from a CSV, XLSX or JSON file',

  async run(args) {
    const { values: flags, positionals } = readArguments(args, FLAGS, 2)
    const [kind, file] = positionals
    const importer = Object.entries(importers).find(([name]) => name === kind)?.[1]
    if (!importer || !file) throw new UsageError(`Give what to import (${KINDS}) and a file`)

    const fields = Object.keys(importer.fields)
    const options = {
      dryRun: flags['dry-run'],
      skipInvalid: flags['skip-invalid'],
      sheet: flags.sheet,
      encoding: flags.encoding === undefined ? undefined : readEncoding(flags.encoding),
      hoursSet: flags.hours,
      ignored: flags.ignore,
      map: readPairs('--map', fields, flags.map),
      defaults: readPairs('--default', fields, flags.default),
      onProgress: showProgress(),
    }
    const bytes = await readBounded(file)
    const outcome = await withDeps((deps) => importTable(deps, importer, bytes, options))
    if (!outcome.ok) throw new Refusal(`${file}: ${outcome.error.reason}`)

    const { report, accepted } = outcome.value
    return { json: report, text: describe(outcome.value, options), failed: !accepted }
  },
}

function readEncoding(name: string): Encoding {
  const bare = (text: string): string => text.toLowerCase().replace(/[-_]/g, '')
  const encoding = ENCODINGS.find((each) => bare(each) === bare(name))
  if (!encoding) throw new UsageError(`--encoding ${name}: give one of ${ENCODINGS.join(', ')}`)
  return encoding
}

function readPairs(flag: string, fields: string[], pairs: string[] = []): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [field = '', ...rest] = pair.split('=')
      if (rest.length > 0 && fields.includes(field)) return [field, rest.join('=').trim()]
      throw new UsageError(`${flag} ${pair}: give field=…, where the field is one of ${fields.join(', ')}`)
    }),
  )
}

/** Reads one byte past the limit at most: enough for the import to refuse the file, whatever its size. */
async function readBounded(file: string): Promise<Buffer> {
  try {
    return Buffer.concat(await createReadStream(file, { end: MAX_BYTES }).toArray())
  } catch (error) {
    throw new Refusal(`${file} can't be read: ${(error as Error).message}`)
  }
}

/** On standard error: one line that redraws itself in a terminal, else a line every few seconds. */
function showProgress(): (share: number) => void {
  const { isTTY } = process.stderr
  let shownAt = Date.now()
  let hasShown = false
  return (share) => {
    if (share < 1 ? Date.now() - shownAt < (isTTY ? 200 : 2000) : !hasShown) return
    shownAt = Date.now()
    hasShown = true
    process.stderr.write(`Writing: ${Math.floor(share * 100)}%${isTTY && share < 1 ? '\r' : '\n'}`)
  }
}

function describe(
  { report, accepted, reading, totals }: Outcome,
  { dryRun, defaults }: { dryRun?: boolean; defaults: Record<string, string> },
): string {
  const { created, updated, unchanged, skipped, warnings } = report
  const source = [reading.origin, reading.format, reading.encoding, reading.sheet && `sheet "${reading.sheet}"`]
    .filter(Boolean)
    .join(', ')
  const read = reading.columns.flatMap(({ heading, field }, position) =>
    field ? `${field}=${heading || position + 1}` : [],
  )
  const counts = `${created} created, ${updated} updated, ${unchanged} unchanged, ${skipped.length} skipped.`
  const verdict = accepted
    ? `${dryRun ? 'Dry run, nothing was written: ' : ''}${counts}`
    : 'Nothing was written. Mend the invalid rows, or add --skip-invalid to import the rest.'
  return [
    `Read as ${source}: ${read.join(', ')}`,
    ...totals.map(describeTotal),
    ...(defaults.california_prices_include_tax ? [] : totals.flatMap(describeTax)),
    ...listNotes('Warnings', warnings),
    ...listNotes('Invalid rows', skipped),
    verdict,
  ].join('\n')
}

function describeTotal(total: Total): string {
  const figure = 'cents' in total ? (total.cents / 100).toFixed(2) : total.count
  return `${imports.findings.totals[total.of]}: ${figure}${'currency' in total ? ` ${total.currency}` : ''}`
}

function describeTax(total: Total): string[] {
  if (total.of !== 'californian') return []
  const { stores, included, added } = taxInPrices
  const advice = 'To add it, import with --default california_prices_include_tax=no.'
  return [stores(total.count, false), included(total.ppm), added(total.ppm), advice].map((line) => `  ${line}`)
}

function listNotes(title: string, notes: Note[]): string[] {
  if (notes.length === 0) return []
  const lines = sampleNotes(notes, MAX_NOTES_SHOWN).map(({ row, reason }) => `  Row ${row}: ${reason}`)
  if (notes.length > lines.length) lines.push(`  … and ${notes.length - lines.length} more, which --json lists.`)
  return [`${title}:`, ...lines]
}
