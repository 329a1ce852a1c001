import type { ReactElement } from 'react'
import { type Card, cardPath, LOAD_CENTS } from '#model/card'
import { parseTypedCents } from '#model/typed-amount'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { usePersonalPage } from '#views/personal-page'
import { Button } from '#views/ui/button'
import { Sheet } from '#views/ui/dialog'
import { Checkbox, TextField } from '#views/ui/field'
import { tracked } from '#views/ui/tracked'
import { AmountTiles, MethodSelect } from './fields.js'
import { cardName, formatBalance, formatCardNumber } from './labels.js'
import { SheetForm } from './sheet-form.js'
import type { Amounts, CardProps } from './wallet.js'

/** The number is always there in words, for when the picture fails or the scanner does. */
export function PaySheet({ card }: { card: Card }): ReactElement {
  const page = usePersonalPage()
  const words = page.t.cards.pay
  return (
    <Sheet id="pay" title={words.title}>
      <div className="spread">
        <p>{cardName(page, card)}</p>
        <p className="subheading">
          <strong>{formatBalance(page, card)}</strong>
        </p>
      </div>
      <figure className="barcode" {...tracked('view', 'barcode_view')}>
        <img src={`${cardPath(card.cardId)}/barcode.png`} alt={words.barcode} loading="lazy" width={735} height={227} />
        <figcaption>{formatCardNumber(card)}</figcaption>
      </figure>
      <p className="fine-print centered">{words.hint}</p>
    </Sheet>
  )
}

export function AddMoneySheet({ card, wallet }: CardProps): ReactElement {
  const page = usePersonalPage()
  const { addMoney: words, payWith, addMethod } = page.t.cards
  const { draft, methods } = wallet
  const tiles = offer(wallet.loads, draft.amount)
  const typed = draft.otherAmount?.trim()
  const cents = typed ? parseTypedCents(typed) || 0 : tiles.chosen
  return (
    <SheetForm id="add-money" title={words.title} action="reload" card={card} wallet={wallet}>
      <p className="fine-print">{words.onto(cardName(page, card), formatBalance(page, card))}</p>
      <AmountTiles
        name="amount"
        legend={words.amount}
        currency={card.currency}
        options={tiles.options}
        chosen={typed ? 0 : tiles.chosen}
      />
      <TextField
        name="otherAmount"
        label={words.other}
        placeholder={words.range(
          money(page, LOAD_CENTS.min, card.currency),
          money(page, LOAD_CENTS.max, card.currency),
        )}
        defaultValue={draft.otherAmount}
        inputMode="decimal"
        autoComplete="off"
        maxLength={10}
      />
      <MethodSelect
        id="reload-method"
        name="paymentInstrumentId"
        label={payWith}
        methods={methods}
        chosen={draft.paymentInstrumentId}
      />
      <button type="submit" name="shownAmount" value={cents} className="button button--large">
        <span>{methods.length > 0 ? words.title : addMethod}</span>
        <span data-reload-amount={card.currency} hidden={methods.length === 0}>
          {cents > 0 && money(page, cents, card.currency)}
        </span>
      </button>
    </SheetForm>
  )
}

export function AutoReloadSheet({ card, wallet }: CardProps): ReactElement {
  const { autoReload: words, payWith, addMethod } = usePage().t.cards
  const { draft, methods } = wallet
  const { autoReload: set, currency } = card
  const amounts = offer(wallet.loads, draft.amount, set?.amountCents)
  const triggers = offer(wallet.triggers, draft.triggerAmount, set?.triggerCents)
  return (
    <SheetForm id="auto-reload" title={words.title} action="auto-reload" needsProof card={card} wallet={wallet}>
      {set ? (
        <Checkbox name="enabled" role="switch" label={words.enabled} defaultChecked />
      ) : (
        <input type="hidden" name="enabled" value="on" />
      )}
      <AmountTiles name="amount" legend={words.amount} currency={currency} {...amounts} />
      <AmountTiles name="triggerAmount" legend={words.trigger} currency={currency} {...triggers} />
      <MethodSelect
        id="auto-reload-method"
        name="paymentInstrumentId"
        label={payWith}
        methods={methods}
        chosen={draft.paymentInstrumentId ?? set?.paymentInstrumentId}
      />
      <p className="fine-print">{words.consent}</p>
      <Button label={set ? words.save : methods.length > 0 ? words.turnOn : addMethod} />
    </SheetForm>
  )
}

/** The amount in force is always on offer, even one that was set through the API. */
function offer({ options, usual }: Amounts, typed?: string, inForce = usual): { options: number[]; chosen: number } {
  const all = [...new Set([...options, inForce])].sort((a, b) => a - b)
  return { options: all, chosen: all.find((cents) => String(cents) === typed) ?? inForce }
}
