/** Three significant digits, which is more than the noise allows. */
export const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 })

export const verdict = (target, isMet) => `${target}: ${isMet ? 'met' : '**missed**'}`

export const atLeast = (target, value) => verdict(target, value >= target)

export const atMost = (target, value) => verdict(`At most ${target}`, value <= target)

export function markdownTable(head, rows) {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => String(row[column] ?? '').length)))
  const line = (cells) => `| ${widths.map((width, column) => String(cells[column] ?? '').padEnd(width)).join(' | ')} |`
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')
}
