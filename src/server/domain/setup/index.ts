export { checkProvider, providersIn } from './check-provider.js'
export { missingStep, readChecklist } from './checklist.js'
