import { type ReactElement, useEffect, useRef, useState } from 'react'
import type { AddressFields } from '#model/billing-address'
import type { CardEntry } from '#model/payment-method'
import { Callout } from '#views/ui/callout'
import { type CardErrors, SandboxCardFields, type SandboxCardWords } from './sandbox-card.js'
import { type CardCharge, StripeCardFields, type Tokenize } from './stripe-card.js'

export interface CardForm {
  entry: CardEntry
  errors: CardErrors
  /** Goes to the provider with the card, for the bank to check. */
  address?: AddressFields
  words: SandboxCardWords & Record<'accepted' | 'failed' | 'needsScript' | 'unavailable', string>
}

/** A bank card's fields inside a form. When the form is sent, the card is traded for a token, which goes instead. */
export function CardFields({
  entry,
  errors,
  address,
  words,
  charge,
}: CardForm & { charge?: CardCharge }): ReactElement {
  const tokenInput = useRef<HTMLInputElement>(null)
  const tokenize = useRef<Tokenize>(null)
  const [hasFailed, setHasFailed] = useState(false)

  useEffect(() => {
    const input = tokenInput.current
    const form = input?.form
    if (!input || !form) return

    const send = async (event: SubmitEvent): Promise<void> => {
      const button = event.submitter
      if (button?.hasAttribute('formaction')) return
      event.preventDefault()
      if (form.querySelector('button[aria-busy]')) return
      // Enter, pressed in a field behind the sheet.
      if (input.closest('dialog:not([open])')) return document.querySelector<HTMLElement>('a[data-checks]')?.click()

      button?.setAttribute('aria-busy', 'true')
      setHasFailed(false)
      const token = await tokenize.current?.(form).catch(() => setHasFailed(true))
      if (!token) return button?.removeAttribute('aria-busy')
      input.value = token
      form.submit()
    }
    form.addEventListener('submit', send)
    return () => form.removeEventListener('submit', send)
  }, [])

  return (
    <div className="stack">
      <input ref={tokenInput} type="hidden" name="token" />
      {hasFailed && <Callout tone="problem">{words.failed}</Callout>}
      <p className="fine-print">{words.accepted}</p>
      {entry.provider === 'stripe' ? (
        <StripeCardFields
          ref={tokenize}
          publishableKey={entry.publishableKey}
          charge={charge}
          address={address}
          words={words}
        />
      ) : (
        <SandboxCardFields ref={tokenize} words={words} errors={errors} postalCode={address?.postalCode} />
      )}
    </div>
  )
}
