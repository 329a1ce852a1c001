import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { decline } from '#http/decline'
import { id } from '#http/inputs'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { operation } from '#http/operation'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { addressFields } from '../address-rules.js'
import { addAddress, editAddress, listAddresses } from '../addresses.js'
import { holdAddress } from '../single-use-address.js'

const addressType = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['billing', 'registration']))
  .default('billing')

export function addressCalls(app: App, deps: Deps): void {
  operation(app, 'addressList', {
    config: signedIn,
    variables: z.object({}),
    run: async (_, request) => ({ user: { addressList: await listAddresses(deps.db.read, getMember(request).id) } }),
  })

  operation(app, 'createAddress', {
    config: signedIn,
    variables: z.object({ input: addressFields.safeExtend({ type: addressType }) }),
    async run({ input: { type, ...fields } }, request, reply) {
      const added = await addAddress(deps, getMember(request).id, fields, type)
      return added.ok ? { createAddress: added.value } : decline(reply, added.error)
    },
  })

  operation(app, 'updateAddress', {
    config: signedIn,
    variables: z.object({ input: addressFields.safeExtend({ addressId: id }) }),
    async run({ input: { addressId, ...fields } }, request, reply) {
      const edited = await editAddress(deps, getMember(request).id, addressId, fields)
      return edited.ok ? { updateAddress: edited.value } : decline(reply, edited.error)
    },
  })

  operation(app, 'addSingleUseBillingAddress', {
    config: { ...anyone, ...perMinute(20) },
    variables: z.object({ input: addressFields }),
    run: async ({ input }) => ({ addSingleUseBillingAddress: { addressToken: await holdAddress(deps, input) } }),
  })
}
