import type { Store } from '#model/store'
import { readSettings, type Settings } from '#modules/settings'
import { type CardRow, extractDigits, recordCardOperation } from '#modules/stored-value'
import type { Deps } from '#platform/deps'
import { fail, ok } from '#platform/result'
import { lockScanned, type ScanFailure } from './scan.js'
import { type TillRequest, type Transacted, transact } from './transact.js'

type Refused = { code: 'NO_CASH_OUT_HERE' | 'CARD_EMPTY' } | { code: 'TOO_MUCH_TO_CASH_OUT'; mostCents: number }

/** The rule of the store's own state or province, or else of its country. */
export function cashOutProblem({ cashOutLimits }: Settings, store: Store, card: CardRow): Refused | undefined {
  const limitIn = (place: string) => cashOutLimits.find(({ region }) => region === place)?.mostCents
  const mostCents = limitIn(`${store.country}-${store.region}`) ?? limitIn(store.country ?? '')
  if (!mostCents) return { code: 'NO_CASH_OUT_HERE' }
  if (card.balanceCents === 0) return { code: 'CARD_EMPTY' }
  return card.balanceCents > mostCents ? { code: 'TOO_MUCH_TO_CASH_OUT', mostCents } : undefined
}

/** Pays out all of a small balance. It never sets off an auto reload, which would turn a bank card into cash. */
export function cashOut(deps: Deps, request: TillRequest & { cardNumber: string }): Transacted<ScanFailure | Refused> {
  const asked = [extractDigits(request.cardNumber)]

  return transact<ScanFailure | Refused>(deps, request, { kind: 'cash_out', asked }, async (tx, store) => {
    const scanned = await lockScanned(tx, store, request.cardNumber, [])
    if (!scanned.ok) return scanned
    const card = scanned.value
    const problem = cashOutProblem(await readSettings(deps, tx), store, card)
    if (problem) return fail(problem)
    const operation = { kind: 'cash_out', amountCents: card.balanceCents } as const
    return ok({
      card,
      record: async (cause) => ok(await recordCardOperation(deps, tx, card, { ...cause, ...operation })),
    })
  })
}
