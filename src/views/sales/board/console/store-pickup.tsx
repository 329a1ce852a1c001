import type { ReactElement } from 'react'
import type { MapOrigin } from '#model/locator'
import { paths } from '#model/paths'
import type { QueueLoad } from '#model/pickup'
import { may } from '#model/staff'
import { isPaused, type Store } from '#model/store'
import { usePage } from '#views/context'
import { untilText, waitText } from '#views/format'
import { ConsoleLayout } from '#views/layouts/console'
import { usePersonalPage } from '#views/personal-page'
import { Button } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Figures } from '#views/ui/console/figures'
import { Text } from '#views/ui/editor/controls'
import { DraftForm } from '#views/ui/editor/draft-form'
import { PostButton } from '#views/ui/post-button'
import { StoreHeader } from './store-header.js'

export const REFERRAL_DAYS = 30
const PAUSE_MINUTES = [15, 30, 60, 120]

interface Props {
  store: Store
  /** False while a pause that someone more senior set is on. */
  mayResume: boolean
  queue: QueueLoad
  referrals: { source: MapOrigin; visits: number }[]
  usualCapacity: number
  now: number
}

export function StorePickupPage({ store, mayResume, queue, referrals, usualCapacity, now }: Props): ReactElement {
  const page = usePersonalPage()
  const words = page.t.pickup.board
  const board = paths.board(store.storeNumber)
  return (
    <ConsoleLayout title={store.name}>
      <StoreHeader store={store} current={`${board}/pickup`} />
      <div className="stack measure">
        <PauseNotice store={store} now={now} mayResume={mayResume} />
        {queue.isOverLimit && <Callout>{words.overLimit}</Callout>}
        <Figures
          figures={[
            { label: words.quoted, value: waitText(page, queue.estimateMinutes) },
            { label: words.queued, value: words.items(queue.queuedItems) },
          ]}
        />
        {mayResume && (
          <form className="card stack" method="post" action={`${board}/pause`}>
            <h2>{words.pause}</h2>
            <p className="fine-print">{words.pauseHint}</p>
            <div className="actions">
              {PAUSE_MINUTES.map((minutes) => (
                <Button key={minutes} name="minutes" value={minutes} label={words.pauseFor(minutes)} look="quiet" />
              ))}
            </div>
          </form>
        )}
        {page.staff && may(page.staff, 'stores') && (
          <DraftForm
            labels={{ slotCapacity: words.slotCapacity, stallQuantity: words.stallQuantity }}
            action={words.save}
            isCard
          >
            <h2>{words.limits}</h2>
            <div className="field-row">
              <Text
                name="slotCapacity"
                hint={words.slotCapacityHint(usualCapacity)}
                inputMode="numeric"
                maxLength={4}
              />
              <Text
                name="stallQuantity"
                hint={store.pickupOptions.includes('CURBSIDE') ? words.stallQuantityHint : words.noCurbside}
                inputMode="numeric"
                maxLength={2}
              />
            </div>
          </DraftForm>
        )}
        {referrals.map(({ source, visits }) => (
          <p key={source} className="fine-print">
            {words.referrals(visits, words.mapApps[source], REFERRAL_DAYS)}
          </p>
        ))}
      </div>
    </ConsoleLayout>
  )
}

export function PauseNotice({
  store,
  now,
  mayResume,
}: Pick<Props, 'store' | 'now' | 'mayResume'>): ReactElement | null {
  const page = usePage()
  const words = page.t.pickup.board
  if (!isPaused(store, now)) return null
  const action = `${paths.board(store.storeNumber)}/pause`
  const resume = <PostButton action={action} name="minutes" value="0" label={words.resume} look={undefined} isSmall />
  return (
    <Callout icon="pause" action={mayResume && resume}>
      {words.pausedUntil(untilText(page, store.pausedUntil, store.timeZone, now))}
      {!mayResume && ` ${words.notYours}`}
    </Callout>
  )
}
