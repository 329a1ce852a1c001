import type { ReactElement, ReactNode } from 'react'
import type { Store } from '#model/store'
import { isVoidable, receiptPath, type ScannedCard, type TillTransaction, tillPath } from '#model/till'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { ConsoleLayout } from '#views/layouts/console'
import { explain, type Problem } from '#views/messages/index'
import { Button, ButtonLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Figures } from '#views/ui/console/figures'
import { EmptyState } from '#views/ui/empty-state'
import { TextField } from '#views/ui/field'
import { Form } from '#views/ui/form'
import { HiddenFields } from '#views/ui/hidden-fields'
import { TillHeader, VoidButton } from './parts.js'

export interface TillState {
  /** The sale as it was typed, while it is still to be paid. */
  sale?: { amount: string; tax: string }
  /** What the sale came to, where the card held less. */
  dueCents?: number
  problem?: Problem
  scanned?: ScannedCard & { cardNumber: string }
  done?: TillTransaction
}

type Props = TillState & { store: Store; requestId: string; now: number }

export function TillPage(props: Props): ReactElement {
  const { t } = usePage()
  const words = t.till
  const { store, requestId, sale, problem, scanned, done } = props
  return (
    <ConsoleLayout title={words.at(store.name)}>
      <TillHeader store={store} />
      {/* A scan sends the form at once, so no amount may be left over from another sale. */}
      <div className="till" data-no-drafts>
        <Form id="scan" action={tillPath(store.storeNumber)} autoComplete="off" typed={sale} submit={words.submit}>
          <input type="hidden" name="requestId" value={requestId} />
          <TextField name="amount" label={words.total} hint={words.totalHint} {...MONEY} autoFocus />
          <TextField name="tax" label={words.tax} {...MONEY} />
          <TextField name="cardNumber" label={words.card} hint={words.cardHint} maxLength={60} required />
        </Form>
        <div className="stack" role="status">
          {problem && <Callout tone="problem">{explain(t, problem)}</Callout>}
          {done && <Outcome {...props} done={done} />}
          {scanned && <CardPanel {...props} scanned={scanned} />}
          {!problem && !done && !scanned && <EmptyState {...words.waiting} />}
        </div>
      </div>
    </ConsoleLayout>
  )
}

const MONEY = { inputMode: 'decimal', maxLength: 60 } as const

function Standing({ card, starsChange }: { card: ScannedCard | TillTransaction; starsChange?: number }): ReactElement {
  const page = usePage()
  const words = page.t.till
  const note = starsChange ? page.t.history.stars(starsChange) : undefined
  const balance = { label: words.balance, value: money(page, card.balanceCents, card.currency) }
  return (
    <Figures figures={card.stars === null ? [balance] : [balance, { label: words.stars, value: card.stars, note }]} />
  )
}

function Outcome({ done, dueCents = 0, now }: Props & { done: TillTransaction }): ReactElement {
  const page = usePage()
  const words = page.t.till
  const { kind, amountCents, currency, isVoided } = done
  return (
    <section className="card stack till__outcome">
      <div>
        <p className="eyebrow">{words.ending(done.lastFour)}</p>
        <h2>{isVoided ? words.voided : words.done[kind](money(page, amountCents, currency))}</h2>
        {done.rewardTitle && <p>{done.rewardTitle}</p>}
      </div>
      {dueCents > amountCents && <Callout>{words.stillDue(money(page, dueCents - amountCents, currency))}</Callout>}
      <Standing card={done} starsChange={done.starsChange} />
      <div className="actions">
        <ButtonLink href={receiptPath(done)} label={words.receipt.title} look="quiet" />
        {isVoidable(done, now) && <VoidButton transaction={done} />}
      </div>
    </section>
  )
}

function CardPanel(props: Props & Required<Pick<TillState, 'scanned'>>): ReactElement {
  const page = usePage()
  const words = page.t.till
  const { store, requestId, scanned, sale, dueCents = 0 } = props
  const { balanceCents, currency, needsActivation } = scanned
  const has = money(page, balanceCents, currency)
  const form = (action: string, className: string, children: ReactNode): ReactElement => (
    <form className={className} method="post" action={tillPath(store.storeNumber)} autoComplete="off">
      <HiddenFields values={{ action, requestId, cardNumber: scanned.cardNumber }} />
      {children}
    </form>
  )
  const button = (label: string, rewardCode?: string): ReactElement => (
    <Button key={label} name="rewardCode" value={rewardCode} label={label} look="quiet" />
  )
  return (
    <section className="card stack">
      <div>
        <p className="eyebrow">{words.ending(scanned.lastFour)}</p>
        {(needsActivation || scanned.firstName) && <h2>{needsActivation ? words.inactive : scanned.firstName}</h2>}
      </div>
      <Standing card={scanned} />
      {dueCents > balanceCents &&
        balanceCents > 0 &&
        form(
          'part',
          'actions',
          <>
            <HiddenFields values={{ amount: sale?.amount, tax: sale?.tax }} />
            {button(words.short(has, money(page, dueCents - balanceCents, currency)))}
          </>,
        )}
      {(needsActivation || scanned.canReload) &&
        form(
          needsActivation ? 'activation' : 'reload',
          'field-and-button',
          <>
            <TextField id="received" name="amount" label={words.received} required {...MONEY} />
            {button(needsActivation ? words.activate : words.reload)}
          </>,
        )}
      {scanned.rewards.length > 0 && <h3>{words.rewards}</h3>}
      {scanned.rewards.length > 0 &&
        form(
          'redemption',
          'actions',
          scanned.rewards.map(({ code, title, stars }) => button(words.redeem(title, stars), code)),
        )}
      {scanned.canCashOut && form('cash_out', 'actions', button(words.cashOut(has)))}
    </section>
  )
}
