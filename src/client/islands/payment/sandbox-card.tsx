import { type InputEvent, type ReactElement, type Ref, useImperativeHandle, useState } from 'react'
import { inGroupsOfFour, readExpiry } from '#model/bank-card'
import { TextField } from '#views/ui/field'
import type { Tokenize } from './stripe-card.js'

const CARD_FIELDS = ['number', 'expiry', 'cvc'] as const
type CardField = (typeof CARD_FIELDS)[number]
export type CardErrors = Partial<Record<CardField, string>>

export interface SandboxCardWords {
  labels: Record<CardField, string>
  errors: Record<CardField, string>
  testCardsLabel: string
  testCards: { number: string; label: string }[]
}

/** Reformats only while the caret is at the end, so that a correction in the middle isn't fought. */
function formatWith(format: (typed: string) => string) {
  return ({ currentTarget: input, nativeEvent }: InputEvent<HTMLInputElement>): void => {
    if (input.selectionStart === input.value.length && nativeEvent.data) input.value = format(input.value)
  }
}

const asExpiry = (typed: string): string => typed.replace(/^(\d\d)(\d)$/, '$1/$2')

function fillIn(form: HTMLFormElement | null, number: string): void {
  const values = { number: inGroupsOfFour(number), expiry: '12/45', cvc: '123' }
  for (const name of CARD_FIELDS) findInput(form, name).value = values[name]
}

function findInput(form: HTMLFormElement | null, name: CardField): HTMLInputElement {
  return form?.elements.namedItem(name) as HTMLInputElement
}

interface Props {
  ref: Ref<Tokenize>
  words: SandboxCardWords
  errors: CardErrors
  /** All that the sandbox's bank checks of a billing address. */
  postalCode?: string
}

export function SandboxCardFields({ ref, words, errors: firstErrors, postalCode }: Props): ReactElement {
  const [errors, setErrors] = useState(firstErrors)

  useImperativeHandle(ref, () => async (form) => {
    setErrors({})
    const answer = await tokenizeCard(form, postalCode)
    if ('token' in answer) return answer.token
    setErrors({ [answer.invalid]: words.errors[answer.invalid] })
    findInput(form, answer.invalid).focus()
    return undefined
  })

  const field = (name: CardField) => ({
    name,
    label: words.labels[name],
    error: errors[name],
    inputMode: 'numeric' as const,
  })
  return (
    <>
      {postalCode && <input type="hidden" name="postalCode" value={postalCode} />}
      <TextField {...field('number')} autoComplete="cc-number" maxLength={23} onInput={formatWith(inGroupsOfFour)} />
      <div className="field-row">
        <TextField
          {...field('expiry')}
          autoComplete="cc-exp"
          maxLength={9}
          placeholder="MM/YY"
          onInput={formatWith(asExpiry)}
        />
        <TextField {...field('cvc')} autoComplete="cc-csc" maxLength={4} />
      </div>
      <fieldset className="tags test-cards needs-script">
        <legend>{words.testCardsLabel}</legend>
        {words.testCards.map(({ number, label }) => (
          <button
            key={number}
            type="button"
            className="chip"
            onClick={(event) => fillIn(event.currentTarget.form, number)}
          >
            {label}
          </button>
        ))}
      </fieldset>
    </>
  )
}

/** Trades the typed card for a token, as a real provider's script would, and keeps the card out of the form's post. */
async function tokenizeCard(
  form: HTMLFormElement,
  postalCode?: string,
): Promise<{ token: string } | { invalid: CardField }> {
  const typed = (name: CardField): string => findInput(form, name).value
  const response = await fetch('/sandbox/payment-tokens', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ number: typed('number'), ...readExpiry(typed('expiry')), cvc: typed('cvc'), postalCode }),
  })
  const answer = await response.json()
  if (response.status === 400)
    return { invalid: CARD_FIELDS.find((name) => answer.error.message.includes(`${name}:`)) ?? 'expiry' }
  if (!response.ok) throw new Error(answer.error.message)

  const leaveOutCard = ({ formData }: FormDataEvent): void => {
    for (const name of CARD_FIELDS) formData.delete(name)
  }
  form.addEventListener('formdata', leaveOutCard, { once: true })
  return answer
}
