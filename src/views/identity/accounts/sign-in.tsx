import type { ReactElement, ReactNode } from 'react'
import { HOTEL, isOn, type PartnerSwitches, partnerName, programAt } from '#model/partners'
import { withQuery } from '#model/paths'
import { usePage, useReturnUrl } from '#views/context'
import { EntryLayout } from '#views/layouts/entry'
import type { Problem } from '#views/messages/index'
import { Button } from '#views/ui/button'
import { Checkbox } from '#views/ui/field'
import { Form } from '#views/ui/form'
import { EmailField, PasskeyButton, PasswordField, useCanHavePasskeys, useProblems } from './fields.js'

interface Props {
  settings: PartnerSwitches &
    Record<'showKeepMeSignedIn' | 'enableMfa', boolean> &
    Record<'hotelPartnerJoinUrl' | 'airlinePartnerName', string>
  typed?: { username: string; rememberMe: boolean }
  problems?: Problem[]
  /** An overlay. */
  children?: ReactNode
}

export function SignInPage({ settings, typed, problems = [], children }: Props): ReactElement {
  const { t, isDemo } = usePage()
  const words = t.signIn
  const returnUrl = useReturnUrl()
  const offersPasskey = useCanHavePasskeys() && settings.enableMfa
  return (
    <EntryLayout title={words.title}>
      <Heading settings={settings} />
      {/* Without an action the address keeps its hash, and so does the page that signing in leads to. */}
      <Form
        {...useProblems(...problems)}
        failureTitle={words.failed}
        action={children ? withQuery('/account/signin', { returnUrl }) : undefined}
        noValidate
        data-keeps-hash
      >
        <EmailField name="username" defaultValue={typed?.username} />
        <PasswordField />
        {settings.showKeepMeSignedIn && (
          <Checkbox
            name="rememberMe"
            label={words.keep}
            hint={words.keepHint}
            defaultChecked={typed?.rememberMe ?? true}
          />
        )}
        <Button label={words.title} />
        {offersPasskey && <PasskeyButton verb="get" label={words.passkey} />}
        <a className="link centered" href="/account/forgot-password">
          {words.forgot}
        </a>
      </Form>
      <p className="centered">
        {words.newHere} <a href={withQuery('/account/create', { returnUrl })}>{words.join}</a>
      </p>
      {isDemo && <p className="fine-print centered">{words.demoHint}</p>}
      {children}
    </EntryLayout>
  )
}

/** It says what the member came to do, which the return URL tells. A partner is named only while its program is on. */
function Heading({ settings }: Pick<Props, 'settings'>): ReactElement {
  const words = usePage().t.signIn
  const returnUrl = useReturnUrl() ?? ''
  const [, slug = '', step] = /^\/rewards\/partnerships\/([^/?#]+)\/?([^/?#]*)/.exec(returnUrl) ?? []
  const program = programAt(slug)
  const purpose = step === 'unlink' ? 'unlink' : step === 'redirect' || !step ? 'link' : undefined
  if (!program || !purpose || !isOn(settings, program))
    return <h1>{words.headings[returnUrl.startsWith('/rewards/promo') ? 'promo' : 'standard']}</h1>

  const partner = (program === 'delta' && settings.airlinePartnerName) || partnerName(settings, program)
  return (
    <header className="heading">
      <p className="partner-mark">{partner}</p>
      <h1>{words.headings[purpose](partner)}</h1>
      {program === HOTEL && settings.hotelPartnerJoinUrl && (
        <a href={settings.hotelPartnerJoinUrl}>{words.joinPartner(partner)}</a>
      )}
    </header>
  )
}
