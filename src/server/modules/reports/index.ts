export { tally, tallyEvents } from './tally/tally.js'
