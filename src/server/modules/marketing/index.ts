export { listFeedCards, saveFeedCard } from './feed/feed-cards.js'
export { readPreferences, savePreferences } from './preferences/choices.js'
export { sendNewsletter } from './preferences/newsletters.js'
export { countEvents } from './tracking/count-events.js'
