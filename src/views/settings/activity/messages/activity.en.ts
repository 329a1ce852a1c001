import { counted } from '#views/messages/grammar.en'
import { staffActions } from './staff-actions.en.js'

export const activity = {
  log: {
    title: 'Staff log',
    search: 'Find a person, an id, a reason or a value',
    empty: { title: 'Nothing yet', text: 'Whatever staff and API keys change is listed here.' },
    what: 'Action',
    who: 'Who',
    when: 'When',
    none: 'none',
    secret: 'changed (not shown)',
    more: (count: number) => counted(count, 'more change'),
    notKept: (count: number) => `And ${count} that are not listed.`,
    outcome: 'Outcome',
    outcomes: { done: 'Done', refused: 'Refused', unknown: 'No answer' },
  },
  jobs: {
    title: 'Failed jobs',
    search: 'Find by kind',
    empty: { title: 'All is well', text: 'An email, a text or a payment step that goes wrong is listed here.' },
    job: 'Job',
    attempts: 'Attempts',
    state: 'State',
    states: { waiting: 'Will try again', failed: 'Given up' },
    nextTry: (time: string) => `Next try ${time} UTC`,
    retry: 'Retry',
    retryNow: 'Retry now',
    retryAll: 'Retry all',
    retried: (count: number) => `${counted(count, 'job')} will run again now.`,
  },
  actions: staffActions,
}
