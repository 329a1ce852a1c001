import type { ReactElement, ReactNode } from 'react'
import type { Currency } from '#model/money'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { LogoOnlyLayout } from '#views/layouts/focused'
import { brandName } from '#views/payments/wallet/method-label'
import { Button } from '#views/ui/button'
import { Icon } from '#views/ui/icon'

export function SandboxBankPage({ amountCents, currency }: { amountCents: number; currency: Currency }): ReactElement {
  const page = usePage()
  const words = page.t.checkout.bank
  return (
    <Question title={words.title} question={words.question(money(page, amountCents, currency))} note={words.note} />
  )
}

export function SandboxWalletPage({ brand }: { brand: string }): ReactElement {
  const page = usePage()
  const words = page.t.checkout.bank
  const name = brandName(page, brand)
  return <Question title={words.walletTitle(name)} question={words.walletQuestion} note={words.walletNote(name)} />
}

type QuestionProps = Record<'title' | 'question' | 'note', string> & { children?: ReactNode }

export function Question({ title, question, note, children }: QuestionProps): ReactElement {
  const words = usePage().t.checkout.bank
  return (
    <LogoOnlyLayout title={title}>
      <form className="card stack" method="post">
        <span className="medallion">
          <Icon name="lock" />
        </span>
        <h1>{title}</h1>
        <p>{question}</p>
        {children}
        <div className="actions">
          <Button name="answer" value="approve" label={words.approve} />
          <Button name="answer" value="refuse" label={words.refuse} look="quiet" />
        </div>
        <p className="fine-print">{note}</p>
      </form>
    </LogoOnlyLayout>
  )
}
