import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { Chips, LongText, Switch, Text } from '#views/ui/editor/controls'
import { Part } from '#views/ui/editor/draft-form'
import { Rows } from '#views/ui/editor/rows'
import type { Choices } from '#views/ui/field'

/** `modes` names the ways of giving hours that apply. The stylesheet shows only the chosen one's fields. */
export function HoursFields({
  modes,
}: {
  modes: Partial<Record<'none' | 'week' | 'always' | 'text', string>>
}): ReactElement {
  const { t, locale } = usePage()
  const words = t.editor.hours
  const weekday = new Intl.DateTimeFormat(locale, { weekday: 'short', timeZone: 'UTC' })
  // 2024 began on a Monday.
  const days: Choices = [1, 2, 3, 4, 5, 6, 7].map((day) => [String(day), weekday.format(Date.UTC(2024, 0, day))])
  const shift = (
    <div className="field-row">
      <Text name="from" type="time" />
      <Text name="to" type="time" />
    </div>
  )
  return (
    <Part name="hours">
      <div className="hours-editor stack">
        <Chips name="mode" type="radio" choices={Object.entries(modes)} />
        <div className="hours-editor__week stack">
          <Rows name="week" words={words.week} min={1}>
            <Chips name="days" choices={days} />
            {shift}
          </Rows>
          <Rows name="holidays" words={words.holidays}>
            <div className="field-row">
              <Text name="first" type="date" />
              <Text name="last" type="date" />
            </div>
            {shift}
            <Switch name="isYearly" />
          </Rows>
        </div>
        <div className="hours-editor__text">
          <LongText name="text" hint={words.textHint} />
        </div>
      </div>
    </Part>
  )
}
