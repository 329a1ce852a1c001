import type { ReactNode } from 'react'

export function HiddenFields({ values }: { values: Record<string, string | number | undefined> }): ReactNode {
  return Object.entries(values).map(([name, value]) => <input key={name} type="hidden" name={name} value={value} />)
}
