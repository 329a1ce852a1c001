/** A page that the operator writes, as plain text: an empty line ends a paragraph, and `# ` begins a heading. */
export function parseTextBlocks(page: string): { text: string; isHeading: boolean }[] {
  return page
    .split(/\n\n|^(#+ .*)$/m)
    .map((block) => block?.trim())
    .filter(Boolean)
    .map((block) => ({ text: block.replace(/^#+ /, ''), isHeading: /^#+ /.test(block) }))
}
