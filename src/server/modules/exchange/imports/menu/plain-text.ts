const MARKUP = /<\/?(p|br|div|span|strong|b|i|em|ul|li|h\d|a|meta)\b[^<>]*>/i
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', rsquo: '’', ndash: '–', eacute: 'é' }),
)

/** A web shop's description without its HTML. The result is only ever shown as text, so nothing here is a defence. */
export function plainText(written: string): string {
  if (!MARKUP.test(written)) return written
  return written
    .replace(/<\/?(p|br|div|li|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(?:#([1-9]\d{1,4})|(\w+));/g, (whole, code, name) =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES.get(name) ?? whole),
    )
    .replace(/\s+/g, ' ')
    .trim()
}
