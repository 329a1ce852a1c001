const rules = new Intl.PluralRules('en-US')

export function counted(count: number, one: string, other = `${one}s`): string {
  return `${count} ${rules.select(count) === 'one' ? one : other}`
}
