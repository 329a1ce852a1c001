import type { ReactElement } from 'react'
import { type GiftDraft, MAX_RECIPIENTS } from '#model/gift'
import { usePage } from '#views/context'
import { IconButton } from '#views/ui/button'
import { type Choice, SelectField, TextField } from '#views/ui/field'
import { Icon } from '#views/ui/icon'
import { zoneName } from './labels.js'

const TIME_ZONES = [
  'America/St_Johns',
  'America/Halifax',
  'America/New_York',
  'America/Chicago',
  'America/Denver',
  'America/Phoenix',
  'America/Los_Angeles',
  'America/Anchorage',
  'Pacific/Honolulu',
]

export function DeliveryFields({ draft }: { draft: GiftDraft }): ReactElement {
  const page = usePage()
  const words = page.t.gifts.form
  const zones = [...new Set([...TIME_ZONES, draft.timeZone])].map((zone): Choice => [zone, zoneName(page, zone)])
  return (
    <section className="card stack">
      <fieldset>
        <legend>{words.delivery}</legend>
        <div className="segments">
          {Object.entries(words.deliveries).map(([value, label]) => (
            <label key={value}>
              <input type="radio" name="delivery" value={value} defaultChecked={value === draft.delivery} />
              {label}
            </label>
          ))}
        </div>
      </fieldset>
      <div className="gift-person" data-delivery="later">
        <TextField name="deliverAt" type="datetime-local" label={words.deliverAt} />
        <SelectField name="timeZone" label={words.timeZone} choices={zones} />
      </div>
      <p className="fine-print" data-delivery="link">
        {words.linkHint}
      </p>
    </section>
  )
}

/** Each row holds the next one folded up, so adding a recipient needs neither a script nor the server. */
export function Recipient({
  recipients,
  position,
}: Pick<GiftDraft, 'recipients'> & { position: number }): ReactElement {
  const words = usePage().t.gifts.form
  const next = position + 1
  const field = (name: 'recipientName' | 'recipientEmail') => {
    const id = `${name}-${position}`
    return { name, id, label: words[name](next), autoComplete: 'off', maxLength: 254 }
  }
  return (
    <>
      <div className="gift-recipient">
        <div className="gift-person">
          <TextField {...field('recipientName')} defaultValue={recipients[position]?.name} />
          <TextField {...field('recipientEmail')} defaultValue={recipients[position]?.email} type="email" />
        </div>
        {position > 0 && (
          <IconButton
            type="button"
            icon="trash"
            className="needs-script"
            data-remove-recipient={position}
            label={words.removeRecipient(next)}
          />
        )}
      </div>
      {next < MAX_RECIPIENTS && (
        <details className="gift-more" open={next < recipients.length}>
          <summary>
            <Icon name="plus" />
            {words.addRecipient}
          </summary>
          <div className="stack">
            <Recipient recipients={recipients} position={next} />
          </div>
        </details>
      )}
    </>
  )
}
