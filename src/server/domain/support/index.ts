export { adjustBalance, adjustMemberStars } from './adjust.js'
export { cardEntries, findCardFile, findMemberFile } from './files.js'
export { blockCard, freezeAccount, unblockCard } from './freeze.js'
export { searchEverything } from './search.js'
