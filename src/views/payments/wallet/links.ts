import { withQuery } from '#model/paths'

export const WALLET = '/account/payment-method'

/** Every page here passes on the address that the member came from, so that they can get back to it. */
export function walletLinks(returnUrl: string | undefined) {
  const to = (path: string, query = {}): string => withQuery(WALLET + path, { ...query, returnUrl })
  return {
    list: to(''),
    add: { CREDIT_CARD: to('/add/credit-card'), PAYPAL: to('/add/paypal'), VENMO: to('/add/venmo') },
    addAddress: to('/add/billing-address'),
    addOneTimeAddress: to('/add/billing-address', { once: 1 }),
    editOneTimeAddress: to('/edit/billing-address', { once: 1 }),
    edit: (paymentInstrumentId: string) => to('/edit/credit-card', { paymentInstrumentId }),
    makeDefault: (paymentInstrumentId: string) => to('/default', { paymentInstrumentId }),
    remove: (paymentInstrumentId: string) => to('/remove', { paymentInstrumentId }),
    editAddress: (addressId: string) => to('/edit/billing-address', { addressId }),
    removeAddress: (addressId: string) => to('/remove/billing-address', { addressId }),
  }
}
