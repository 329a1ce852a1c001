import type { ReactElement } from 'react'

/** One for each field that has a value. */
export function HiddenFields({
  fields,
  form,
}: {
  fields: Record<string, string | undefined>
  form?: string
}): ReactElement {
  return (
    <>
      {Object.entries(fields).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} form={form} />,
      )}
    </>
  )
}
