import { counted } from '../plural.js'

export const feedConsole = {
  add: 'New card',
  edit: 'Edit card',
  preview: 'What customers see',
  see: 'See the feed',
  none: {
    title: 'No cards yet',
    text: "Cards appear on customers' home pages: a new drink, an event, a change of hours.",
  },
  audiences: { everyone: 'Everyone', members: 'Members', guests: 'Guests', carousel: "Guests' carousel" },
  statuses: { live: 'Live', scheduled: 'Scheduled', ended: 'Ended' },
  results: (views: number, clicks: number, days: number) =>
    `${counted(views, 'view')} and ${counted(clicks, 'click')} in ${counted(days, 'day')}`,
  fields: {
    title: { label: 'Title' },
    body: { label: 'Text' },
    image: { label: 'Picture', hint: 'Best at 1200 × 800 pixels.' },
    text1: { label: 'Button' },
    link1: { label: "Button's link", hint: 'Such as /menu/featured' },
    text2: { label: 'Second button' },
    link2: { label: "Second button's link" },
    legal: { label: 'Small print' },
    audience: { label: 'Shown to' },
    rank: { label: 'Rank', hint: 'Higher comes first. Coupons are 700.' },
    startsAt: { label: 'Starts, in UTC', hint: 'Empty is now.' },
    endsAt: { label: 'Ends, in UTC', hint: 'Empty is never.' },
  },
  dropsImage: 'Remove the picture',
  errors: {
    title: 'Enter a title of at most 100 characters',
    body: 'Keep the text to 600 characters',
    text1: 'Keep the button to 40 characters',
    link1: 'A button needs both its words and a link: a web address, or a path that begins with /',
    text2: 'Keep the second button to 40 characters',
    link2: 'The second button needs both its words and a link: a web address, or a path that begins with /',
    legal: 'Keep the small print to 1,000 characters',
    rank: 'Enter a rank from 0 to 1000',
    startsAt: 'Enter the start as a date and a time',
    endsAt: 'Enter the end as a date and a time after the start',
  },
  remove: {
    title: 'Delete this card',
    text: "It leaves every feed at once, and can't be brought back.",
    confirm: 'Delete',
  },
  removed: 'Card deleted',
}
