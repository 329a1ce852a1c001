import { and, eq, isNotNull } from 'drizzle-orm'
import type { PaymentMethod } from '#model/payment-method'
import type { Reader, Tx } from '#platform/database/index'
import { type Given, prepared } from '#platform/database/prepared'
import { paymentMethods, wallets } from './tables.js'

export type StoredMethod = typeof paymentMethods.$inferSelect

export async function lockWallet(tx: Tx, memberId: string): Promise<void> {
  await tx.insert(wallets).values({ memberId }).onConflictDoUpdate({ target: wallets.memberId, set: { memberId } })
}

/** Finds one that still awaits approval too. */
export function findMethod(reader: Reader, memberId: string, id: string): Promise<StoredMethod | undefined> {
  return reader
    .select()
    .from(paymentMethods)
    .where(and(eq(paymentMethods.id, id), eq(paymentMethods.memberId, memberId)))
    .get()
}

const selectMethods = prepared((reader: Reader, memberId: Given<string>) =>
  reader
    .select({ method: paymentMethods, defaultId: wallets.defaultMethodId })
    .from(paymentMethods)
    .innerJoin(wallets, eq(wallets.memberId, paymentMethods.memberId))
    .where(and(eq(paymentMethods.memberId, memberId), isNotNull(paymentMethods.sealedToken)))
    .orderBy(paymentMethods.createdAt, paymentMethods.id),
)

/** The default comes first, then the others from the oldest. */
export async function listPaymentMethods(reader: Reader, memberId: string): Promise<PaymentMethod[]> {
  const rows = await selectMethods(reader, memberId)
  const rank = ({ method, defaultId }: (typeof rows)[number]): number => (method.id === defaultId ? 0 : 1)
  return rows
    .sort((a, b) => rank(a) - rank(b))
    .map(({ method: { id, tender, brand, lastFour, expMonth, expYear, account, nickname, addressId } }, place) => {
      const shown = { tender, brand, lastFour, expMonth, expYear, account, nickname, addressId }
      return { paymentInstrumentId: id, ...shown, isDefault: place === 0 }
    })
}
