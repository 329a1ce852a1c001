import type { AutoReload } from '#model/card'
import { isMethodBlocked, listPaymentMethods, removeMethod } from '#modules/payments'
import { readSettings } from '#modules/settings'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { stopAutoReload } from './auto-reload-state.js'
import { isLoadAmount } from './loads.js'
import { changeCard } from './manage-card.js'
import { notifyOwner } from './notify-owner.js'
import { type CardFailure, lockCards, readCardRows, updateCard } from './own-cards.js'

type MethodMissing = { code: 'PAYMENT_METHOD_NOT_FOUND' }

type ProfileFailure =
  | MethodMissing
  | {
      code:
        | 'AUTO_RELOAD_AMOUNT_MISSING'
        | 'AUTO_RELOAD_TRIGGER_MISSING'
        | 'RELOAD_AMOUNT_INVALID'
        | 'AUTO_RELOAD_NEEDS_METHOD'
        | 'PAYMENT_METHOD_BLOCKED'
    }
  | { code: 'MAX_BALANCE_EXCEEDED' | 'AUTO_RELOAD_OVER_DAILY_LIMIT'; limitCents: number }

/** Null turns it off, which forgets the payment method. Turning it on moves no money until the next purchase. */
export function setAutoReload(
  deps: Deps,
  memberId: string,
  cardId: string,
  autoReload: AutoReload | null,
): Promise<Result<void, CardFailure | ProfileFailure>> {
  return changeCard(deps, memberId, cardId, async (tx, card): Promise<Result<void, ProfileFailure>> => {
    if (autoReload) {
      const checked = await checkProfile(deps, tx, memberId, autoReload)
      if (!checked.ok) return checked
      await notifyOwner(deps, tx, 'autoReloadSet', card, autoReload.amountCents)
    }
    return ok(await updateCard(tx, cardId, { autoReload }))
  })
}

async function checkProfile(
  deps: Deps,
  tx: Tx,
  memberId: string,
  { amountCents, triggerCents, paymentInstrumentId }: AutoReload,
): Promise<Result<undefined, ProfileFailure>> {
  if (!amountCents) return fail({ code: 'AUTO_RELOAD_AMOUNT_MISSING' })
  if (!isLoadAmount(amountCents)) return fail({ code: 'RELOAD_AMOUNT_INVALID' })
  if (!triggerCents || !isLoadAmount(triggerCents)) return fail({ code: 'AUTO_RELOAD_TRIGGER_MISSING' })
  if (!paymentInstrumentId) return fail({ code: 'AUTO_RELOAD_NEEDS_METHOD' })

  const { cardMaximumBalance, cardDailyLoadLimit, personDailyLimit } = await readSettings(deps, tx)
  const highestBalanceCents = triggerCents - 1 + amountCents
  const dailyCents = Math.min(cardDailyLoadLimit, personDailyLimit)
  if (highestBalanceCents > cardMaximumBalance)
    return fail({ code: 'MAX_BALANCE_EXCEEDED', limitCents: cardMaximumBalance })
  if (amountCents > dailyCents) return fail({ code: 'AUTO_RELOAD_OVER_DAILY_LIMIT', limitCents: dailyCents })

  const methods = await listPaymentMethods(tx, memberId)
  const isSaved = methods.some((method) => method.paymentInstrumentId === paymentInstrumentId)
  if (!isSaved) return fail({ code: 'PAYMENT_METHOD_NOT_FOUND' })
  return (await isMethodBlocked(tx, memberId, paymentInstrumentId)) ? fail({ code: 'PAYMENT_METHOD_BLOCKED' }) : ok()
}

/** Removes a payment method and turns off every auto reload that used it. Returns whether there were any. */
export function removeMethodAndAutoReloads(
  deps: Deps,
  memberId: string,
  methodId: string,
): Promise<Result<{ stoppedAutoReload: boolean }, MethodMissing>> {
  return deps.db.tx(async (tx) => {
    await lockCards(tx, memberId)
    const removed = await removeMethod(deps, tx, memberId, methodId)
    if (!removed.ok) return removed

    const using = (await readCardRows(tx, memberId)).filter((card) => card.autoReload?.paymentInstrumentId === methodId)
    for (const card of using) await stopAutoReload(deps, tx, card, 'autoReloadMethodRemoved')
    return ok({ stoppedAutoReload: using.length > 0 })
  })
}
