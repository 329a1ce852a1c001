import type { ReactElement } from 'react'
import { cardPath, MAX_CARD_NICKNAME_CHARACTERS } from '#model/card'
import { typedAmount } from '#views/format'
import { usePersonalPage } from '#views/personal-page'
import { Button, ButtonLink } from '#views/ui/button'
import { Dialog } from '#views/ui/dialog'
import { SelectField, TextField } from '#views/ui/field'
import { Icon, type IconName } from '#views/ui/icon'
import { cardChoice, formatBalance } from './labels.js'
import { SheetForm } from './sheet-form.js'
import type { CardProps } from './wallet.js'

export function ManageCard({ card, wallet }: CardProps): ReactElement {
  const page = usePersonalPage()
  const words = page.t.cards.manage
  const path = cardPath(card.cardId)
  const balance = formatBalance(page, card)
  const { draft } = wallet
  const others = wallet.cards.filter((other) => other !== card && other.currency === card.currency && !other.isFrozen)
  const canTransfer = others.length > 0 && !card.isFrozen
  const both = { card, wallet }

  const opens = (id: string, icon: IconName, label: string): ReactElement => (
    <a href={`#${id}`}>
      <Icon name={icon} />
      {label}
    </a>
  )
  const does = (action: string, icon: IconName, label: string): ReactElement => (
    <form method="post" action={`${path}/${action}`}>
      <button type="submit">
        <Icon name={icon} />
        {label}
      </button>
    </form>
  )

  return (
    <section className="card stack">
      <h2>{words.title}</h2>
      <div className="deeds">
        {opens('rename', 'edit', words.rename)}
        {!card.isPrimary && does('primary', 'star', words.makePrimary)}
        {canTransfer && opens('transfer', 'swap', words.transfer)}
        {!card.isFrozen && does('freeze', 'pause', words.freeze)}
        {opens('lost', 'shield', words.lost)}
        {opens('remove', 'trash', words.remove)}
      </div>

      <SheetForm id="rename" title={words.rename} action="rename" {...both}>
        <TextField
          name="nickname"
          label={words.nickname}
          defaultValue={draft.nickname ?? card.nickname}
          maxLength={MAX_CARD_NICKNAME_CHARACTERS}
          autoComplete="off"
        />
        <Button label={words.save} />
      </SheetForm>

      {(canTransfer || draft.sheet === 'transfer') && (
        <SheetForm id="transfer" title={words.transfer} action="transfer" needsProof {...both}>
          <TextField
            name="transferAmount"
            label={words.transferAmount}
            hint={words.available(balance)}
            defaultValue={draft.transferAmount ?? typedAmount(page, card.balanceCents)}
            inputMode="decimal"
            autoComplete="off"
            maxLength={10}
            required
          />
          <SelectField
            name="toCardId"
            label={words.transferTo}
            choices={others.map((other) => cardChoice(page, other))}
            defaultValue={draft.toCardId}
          />
          <Button label={words.transferNow} />
        </SheetForm>
      )}

      <SheetForm id="lost" title={words.lost} action="report-lost" needsProof {...both}>
        <p>{words.lostText(balance)}</p>
        {card.autoReload && <p>{words.lostAutoReload}</p>}
        <Button label={words.lostConfirm} look="danger" />
      </SheetForm>

      <SheetForm id="remove" title={words.removeTitle} action="remove" {...both}>
        <p>{card.balanceCents > 0 ? page.t.problems.CARD_NOT_EMPTY : words.removeText}</p>
        {card.balanceCents === 0 && <Button label={words.remove} look="danger" />}
        {card.balanceCents > 0 && canTransfer && <ButtonLink href="#transfer" label={words.transfer} />}
      </SheetForm>

      {draft.offerRemoval && card.balanceCents === 0 && (
        <Dialog
          id="offer-removal"
          icon="card"
          title={words.removeTitle}
          closeLabel={words.keep}
          action={
            <form method="post" action={`${path}/remove`}>
              <Button label={words.remove} />
            </form>
          }
        >
          <p>{words.nothingToTransfer(balance)}</p>
        </Dialog>
      )}
    </section>
  )
}
