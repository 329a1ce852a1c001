import { type SetupStep, settingsPath } from '#model/setup'

/** Where a step is done, and where it is looked over afterwards. */
export const STEP_PLACES: Record<SetupStep, [start: string, review?: string]> = {
  brand: [settingsPath('brand')],
  stores: ['/admin/stores/new', '/admin/stores'],
  tax: ['/admin/stores'],
  menu: ['/admin/menu'],
  payments: [settingsPath('payments')],
  email: [settingsPath('mail')],
  backups: [settingsPath('operations'), '/admin/health'],
  order: ['/menu', '/admin/board'],
}
