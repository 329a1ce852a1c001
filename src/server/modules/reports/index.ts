export { tally } from './tally/tally.js'
