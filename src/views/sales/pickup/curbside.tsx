import type { ReactElement, ReactNode } from 'react'
import { withQuery } from '#model/paths'
import { type Arrival, MAX_VEHICLE_CHARACTERS } from '#model/pickup'
import type { Store } from '#model/store'
import { usePage } from '#views/context'
import { LogoOnlyLayout } from '#views/layouts/focused'
import { explain, type Problem } from '#views/messages/index'
import { Button, TextLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { EmptyState } from '#views/ui/empty-state'
import { TextField } from '#views/ui/field'
import { type Visit, WayBack } from './options.js'

interface Props {
  store: Store
  visit: Visit
  displayName: string
  stallNumber?: number | null
  vehicle?: string | null
  problem?: Problem
}

export function CurbsidePage({ store, visit, displayName, stallNumber, vehicle, problem }: Props): ReactElement {
  const { t } = usePage()
  const words = t.pickup.curbside
  const stalls = Array.from({ length: store.stallQuantity }, (_, index) => index + 1)
  return (
    <LogoOnlyLayout title={words.title}>
      <div>
        <p className="eyebrow">{store.name}</p>
        <h1>{words.title}</h1>
      </div>
      {problem && <Callout tone="problem">{explain(t, problem)}</Callout>}
      {!visit.orderToken && <Callout icon="info">{t.pickup.noOrder}</Callout>}
      <form className="stack stack--loose" method="post" action={withQuery('/pickup/curbside', visit)}>
        <fieldset className="stack" aria-describedby="spot-hint">
          <legend>{words.spot}</legend>
          <div className="stalls">
            {stalls.map((stall) => (
              <label key={stall} className="option">
                <input type="radio" name="stallNumber" value={stall} defaultChecked={stall === stallNumber} />
                <small>{words.spotLabel}</small> <strong>{stall}</strong>
              </label>
            ))}
          </div>
          <p id="spot-hint" className="field__hint">
            {words.spotHint}
          </p>
        </fieldset>
        <TextField
          name="displayName"
          label={words.name}
          defaultValue={displayName}
          autoComplete="given-name"
          maxLength={60}
          required
        />
        <TextField
          name="vehicle"
          label={words.vehicle}
          hint={words.vehicleHint}
          defaultValue={vehicle ?? ''}
          maxLength={MAX_VEHICLE_CHARACTERS}
        />
        <Button label={words.checkIn} />
      </form>
      <WayBack visit={visit} />
    </LogoOnlyLayout>
  )
}

export function CheckedInPage({ visit, arrival }: { visit: Visit; arrival?: Arrival }): ReactElement {
  const words = usePage().t.pickup.curbside
  return (
    <Outcome title={words.doneTitle} text={words.doneText} visit={visit}>
      <ParkedAt arrival={arrival} visit={visit} />
    </Outcome>
  )
}

export function ParkedAt({ visit, arrival }: { visit: Visit; arrival?: Arrival }): ReactElement | null {
  const words = usePage().t.pickup.curbside
  if (!arrival?.stallNumber) return null
  const move = <TextLink href={withQuery('/pickup/curbside', visit)} label={words.move} />
  return (
    <Callout icon="car" action={move}>
      {[words.parked(arrival.displayName, arrival.stallNumber), arrival.vehicle].filter(Boolean).join(' · ')}
    </Callout>
  )
}

export function NoCheckInPage({ visit, problem }: { visit: Visit; problem?: Problem }): ReactElement {
  const { t } = usePage()
  const text = problem ? explain(t, problem) : t.pickup.noOrder
  return <Outcome title={t.pickup.curbside.title} text={text} visit={visit} />
}

function Outcome(props: { title: string; text: string; visit: Visit; children?: ReactNode }): ReactElement {
  return (
    <LogoOnlyLayout title={props.title}>
      <EmptyState heading="h1" title={props.title} text={props.text} />
      {props.children}
      <WayBack visit={props.visit} />
    </LogoOnlyLayout>
  )
}
