import type { Module } from '#server/module'
import { expiries } from './expiries.js'
import { streamCalls } from './feed/api/stream.js'
import { feedCardPages } from './feed/console.js'
import { forYouPage } from './feed/pages.js'
import { homePages } from './home/pages.js'
import { memberData } from './member-data.js'
import { phoneAppPages } from './phone-app/pages.js'
import { newsletterPages } from './preferences/console.js'
import { newsletterJobs } from './preferences/jobs.js'
import { doNotSharePages } from './preferences/pages/do-not-share.js'
import { emailPreferencePages } from './preferences/pages/email-preferences.js'
import { rewardsMarketingPage } from './rewards/pages.js'
import { eventCalls } from './tracking/api.js'
import { useTracking } from './tracking/http/tracking.js'

export const marketing: Module = {
  pages: [
    feedCardPages,
    newsletterPages,
    forYouPage,
    rewardsMarketingPage,
    useTracking,
    phoneAppPages,
    homePages,
    doNotSharePages,
    emailPreferencePages,
  ],
  calls: [eventCalls, streamCalls],
  jobs: [...newsletterJobs],
  expiries,
  memberData,
}
