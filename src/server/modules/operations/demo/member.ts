import { saveConfirmedMember } from '#modules/identity'
import type { Deps } from '#platform/deps'

export const DEMO_MEMBER = 'member@example.com'

/** Makes or resets the sample member, and returns its id. */
export function addDemoMember(deps: Deps, password: string): Promise<string> {
  return saveConfirmedMember(deps, {
    email: DEMO_MEMBER,
    firstName: 'Maya',
    lastName: 'Sample',
    country: 'US',
    emailOptIns: { brand: true, general: false, personalized: false },
    password,
  })
}
