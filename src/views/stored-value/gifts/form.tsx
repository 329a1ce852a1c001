import type { ReactElement } from 'react'
import { type GiftAmounts, type GiftDraft, giftPaths, MAX_MESSAGE_CHARACTERS } from '#model/gift'
import type { GiftDesign } from '#model/gift-design'
import type { Currency } from '#model/money'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { CheckoutLayout } from '#views/layouts/focused'
import { TextButton } from '#views/ui/button'
import { Dialog } from '#views/ui/dialog'
import { ErrorSummary } from '#views/ui/error-summary'
import { Attempt, SelectField, TextAreaField, TextField } from '#views/ui/field'
import { Icon } from '#views/ui/icon'
import { AmountTiles } from '../cards/fields.js'
import { DeliveryFields, Recipient } from './form-fields.js'
import { GiftNote } from './gift-note.js'
import { type Checkout, GiftPaymentSheet } from './payment-sheet.js'

interface Props {
  design: GiftDesign
  draft: GiftDraft
  isNew: boolean
  amounts: GiftAmounts
  currencies: [Currency, ...Currency[]]
  errors: Record<string, string>
  hasDuplicates: boolean
  /** Once the form has passed its checks. */
  checkout?: Checkout
}

export function GiftFormPage({
  design,
  draft,
  isNew,
  amounts,
  currencies,
  errors,
  hasDuplicates,
  checkout,
}: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.gifts.form
  const currency = currencies.includes(draft.currency) ? draft.currency : currencies[0]
  const field = (name: 'customAmount' | 'senderName' | 'senderEmail') => ({ name, label: words[name] })
  const { recipients, ...typed } = draft

  return (
    <CheckoutLayout title={words.title} back={{ href: '/gift', label: words.back }}>
      <form
        className="columns gift-form"
        method="post"
        action={giftPaths.form(design.productNumber)}
        data-draft="gift"
        data-new={isNew || undefined}
        noValidate
      >
        {/* Enter presses a form's first button, which would otherwise be the one for another design. */}
        <button type="submit" className="visually-hidden" tabIndex={-1} aria-hidden="true" />
        <aside className="gift-form__preview" aria-label={words.preview}>
          <GiftNote design={design} message={draft.message} senderName={draft.senderName} />
          <TextButton name="changesDesign" value="yes" label={words.changeArt} />
        </aside>
        <Attempt value={{ typed, errors }}>
          <div className="stack">
            <ErrorSummary errors={errors} />
            <section className="card stack">
              <AmountTiles
                name="amount"
                legend={words.amount}
                options={amounts.options}
                chosen={Number(draft.amount)}
                currency={currency}
              />
              <TextField
                {...field('customAmount')}
                hint={words.range(money(page, amounts.leastCents, currency), money(page, amounts.mostCents, currency))}
                placeholder=" "
                inputMode="decimal"
                autoComplete="off"
                maxLength={12}
              />
              {currencies.length > 1 ? (
                <SelectField
                  name="currency"
                  label={words.currency}
                  defaultValue={currency}
                  choices={currencies.map((value) => [value, words.currencies[value]])}
                />
              ) : (
                <input type="hidden" name="currency" value={currency} />
              )}
            </section>
            <section className="card stack">
              <TextAreaField
                name="message"
                label={words.message}
                hint={words.messageLimit(MAX_MESSAGE_CHARACTERS)}
                rows={3}
                maxLength={4000}
                dir="auto"
                required
              />
              <span className="fine-print gift-count" aria-hidden="true" />
            </section>
            <DeliveryFields draft={draft} />
            <section id="recipients" className="card stack">
              <h2 className="legend">{words.recipients}</h2>
              <Recipient recipients={recipients} position={0} />
            </section>
            <section className="card stack">
              <h2 className="legend">{words.sender}</h2>
              <div className="gift-person">
                <TextField {...field('senderName')} autoComplete="name" maxLength={254} required />
                <TextField
                  {...field('senderEmail')}
                  hint={words.senderEmailHint}
                  type="email"
                  autoComplete="email"
                  maxLength={254}
                  required
                />
              </div>
            </section>
            <p className="fine-print">{t.gifts.terms}</p>
            <div className="action-bar">
              <button type="submit" className="button button--large">
                <span>{words.checkout}</span>
                <Icon name="forward" />
              </button>
            </div>
          </div>
        </Attempt>
      </form>
      {checkout && <GiftPaymentSheet {...checkout} productNumber={design.productNumber} />}
      {hasDuplicates && (
        <Dialog id="duplicates" icon="mail" title={words.duplicates}>
          <p>{t.problems.GIFT_DUPLICATE_RECIPIENT}</p>
        </Dialog>
      )}
    </CheckoutLayout>
  )
}
