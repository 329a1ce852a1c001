import type { ReactElement } from 'react'
import { paths } from '#model/paths'
import { usePage } from '#views/context'
import { Button } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { TextField } from '#views/ui/field'

export interface Alerts {
  /** The installation's public VAPID key. */
  pushKey: string
  isPushOn: boolean
  canText: boolean
  /** The last four digits of the number that will be texted. */
  textsTo?: string
  /** A number that was turned down, and why. */
  refused?: { phone: string; reason: string }
}

export function ReadyAlerts({ orderToken, alerts }: { orderToken: string; alerts: Alerts }): ReactElement {
  const words = usePage().t.app.alerts
  const action = `${paths.order(orderToken)}/alerts#alerts`
  const { refused, textsTo } = alerts
  const granted = (channel: string, text: string, stop: string): ReactElement => (
    <form method="post" action={action}>
      <input type="hidden" name="wish" value="stop" />
      <Callout icon="check" action={<Button name="channel" value={channel} label={stop} look="quiet" size="small" />}>
        {text}
      </Callout>
    </form>
  )

  return (
    <section id="alerts" className="card stack ready-alerts" data-keep>
      <h2>{words.title}</h2>
      {alerts.isPushOn ? (
        granted('push', words.pushIsOn, words.stopPush)
      ) : (
        <form className="stack" method="post" action={action} data-push-key={alerts.pushKey} hidden>
          <input type="hidden" name="wish" value="push" />
          {['endpoint', 'p256dh', 'auth'].map((name) => (
            <input key={name} type="hidden" name={name} />
          ))}
          <Button icon="bell" label={words.push} />
          <p className="field__error" role="alert" hidden>
            {words.pushRefused}
          </p>
        </form>
      )}
      {textsTo && !refused && granted('text', words.textIsOn(textsTo), words.stopText)}
      {alerts.canText && (!textsTo || refused) && (
        <form className="stack" method="post" action={action}>
          <input type="hidden" name="wish" value="text" />
          {refused && <Callout tone="problem">{refused.reason}</Callout>}
          <div className="field-and-button">
            <TextField
              name="phone"
              label={words.phone}
              type="tel"
              autoComplete="tel"
              maxLength={40}
              required
              defaultValue={refused?.phone}
              aria-invalid={refused && true}
            />
            <Button label={words.text} look="quiet" />
          </div>
          <p className="fine-print">{words.textTerms}</p>
        </form>
      )}
    </section>
  )
}
