// npm run docs: writes the settings page from the settings' schema, defaults and labels. With --check it only compares.
import { readFileSync, writeFileSync } from 'node:fs'
import { z } from 'zod'
import { sections } from '#modules/settings'
import { settings as words } from '#views/settings/configuration/messages/index.en'

const PAGE = 'docs/hosting/settings.md'
const MAX_SHOWN_CHARACTERS = 60

const figure = (number) => number.toLocaleString('en-US')
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`

function takes(schema) {
  const {
    type,
    control,
    unit,
    items,
    enum: choices,
    minimum,
    maximum,
    maxLength,
  } = z.toJSONSchema(schema, { unrepresentable: 'any' })
  if (control === 'secret') return 'A secret'
  if (choices) return choices.map((choice) => `\`${choice}\``).join(', ')
  if (maximum !== undefined) return `${figure(minimum ?? 0)} to ${figure(maximum)} ${unit ?? ''}`.trim()
  if (items?.unit) return `A list of ${items.unit}`
  if (items?.enum) return `Any of ${takes(schema.element)}`
  if (items?.properties) return `A list of \`{${Object.keys(items.properties).join(', ')}}\``
  if (maxLength) return `Text, up to ${figure(maxLength)}`
  return { boolean: 'On or off', array: 'A list', object: 'JSON' }[type] ?? 'Text'
}

function table(name) {
  const file = `config/settings/${name}.json`
  const defaults = JSON.parse(readFileSync(file, 'utf8'))
  const rows = Object.entries(sections[name]).map(([key, schema]) => {
    const { label, hint = '' } = words[name].keys[key]
    const json = JSON.stringify(defaults[key])
    const shown =
      json === '""' ? '' : json.length > MAX_SHOWN_CHARACTERS ? `[See the file](../../${file})` : `\`${json}\``
    return row([`\`${key}\``, `${label}. ${hint}`.trim(), takes(schema), shown])
  })
  return [
    `## ${words[name].title}`,
    '',
    row(['Key', 'Meaning', 'Takes', 'Default']),
    row(Array(4).fill('---')),
    ...rows,
  ]
}

const page = [
  '# Settings',
  '',
  '`npm run docs` writes this page from the schema. The defaults are those of live mode. The command and the API take',
  'the units given here; the console shows cents as dollars and milliseconds as minutes.',
  '[Configuration](configuration.md#settings) says how to change them.',
  ...Object.keys(sections).flatMap((name) => ['', ...table(name)]),
  '',
].join('\n')

if (!process.argv.includes('--check')) writeFileSync(PAGE, page)
else if (readFileSync(PAGE, 'utf8') !== page) {
  console.error(`${PAGE} is out of date. Run: npm run docs`)
  process.exitCode = 1
}
