import type { ReactElement } from 'react'
import { withQuery } from '#model/paths'
import { usePage, useReturnUrl } from '#views/context'
import { EntryLayout } from '#views/layouts/entry'
import { Checkbox, TextField } from '#views/ui/field'
import { Form } from '#views/ui/form'
import { Icon } from '#views/ui/icon'
import { CountryField, EmailField, NameFields, PasswordField } from './fields.js'

interface Props {
  settings: { lastNameOptional: boolean; storageConsentRequired: boolean }
  values: Record<string, string>
  errors?: Record<string, string>
  message?: string
}

export function CreateAccountPage({ settings, values, errors = {}, message }: Props): ReactElement {
  const { t } = usePage()
  const words = t.join
  const returnUrl = useReturnUrl()
  const box = (name: string) => ({ name, defaultChecked: Boolean(values[name]) })
  return (
    <EntryLayout title={words.title}>
      <header className="heading">
        <h1>{words.title}</h1>
        <p>
          {words.lead} <a href={withQuery('/account/signin', { returnUrl })}>{t.signIn.title}</a>
        </p>
      </header>
      <Form typed={values} errors={errors} message={message} submit={words.submit} noValidate>
        <NameFields isLastNameOptional={settings.lastNameOptional} />
        <EmailField />
        <PasswordField isNew />
        <CountryField />
        <OwnCard values={values} errors={errors} />
        <fieldset className="stack form-part">
          <legend>{words.optInsTitle}</legend>
          {values.preTicked && <input type="hidden" name="preTicked" value="on" />}
          {Object.entries(words.optIns).map(([name, label]) => (
            <Checkbox key={name} {...box(name)} label={label} />
          ))}
        </fieldset>
        <div className="stack form-part">
          <Checkbox {...box('termsAndConditions')} label={<Consent text={words.agree} to="terms" />} required />
          {settings.storageConsentRequired && (
            <Checkbox
              {...box('storageConsent')}
              label={<Consent text={words.storageConsent} to="privacy" />}
              required
            />
          )}
        </div>
      </Form>
    </EntryLayout>
  )
}

/** Typing a number or a code is what chooses to register a card. Otherwise the member gets a digital one. */
function OwnCard({ values, errors }: Required<Pick<Props, 'values' | 'errors'>>): ReactElement {
  const { t, url } = usePage()
  const words = t.join.card
  const isGift = url.includes('cashstarToken=') && Boolean(values.registerCardNumber)
  const hasErrors = Boolean(errors.registerCardNumber || errors.registerCardPin)
  const isOpen =
    hasErrors ||
    (!isGift && Boolean(values.registerCardNumber || values.registerCardPin || values.cardRewards === 'registerCard'))
  const digits = { inputMode: 'numeric', autoComplete: 'off', maxLength: 40 } as const
  return (
    <details className="form-part own-card" open={isOpen}>
      <summary className="place">
        <Icon name={isGift ? 'gift' : 'card'} />
        <span>
          <strong>{isGift ? words.gift : words.question}</strong>{' '}
          <small className="fine-print">{isGift ? words.giftText : words.otherwise}</small>
        </span>
        <Icon name="down" />
      </summary>
      <div className="stack">
        <input type="hidden" name="cardRewards" value="digitalCard" />
        <TextField name="registerCardNumber" label={words.number} {...digits} />
        <TextField name="registerCardPin" label={words.pin} hint={words.pinHint} {...digits} />
        {!isGift && <p className="fine-print">{words.noCard}</p>}
      </div>
    </details>
  )
}

/** It opens beside the form, so that reading it loses nothing that was typed. */
function Consent({ text, to }: { text: string; to: 'terms' | 'privacy' }): ReactElement {
  return (
    <>
      {text}{' '}
      <a href={`/${to}`} target="_blank" rel="noreferrer">
        {usePage().t.pages[to]}
      </a>
    </>
  )
}
