export const operations = {
  title: 'Backups and health',
  lead: (time: string) => `These run every night at ${time} UTC. Owners get an email when one goes wrong.`,
  schedule: 'Change the schedule',
  open: 'Open backups and health',
  states: { fine: 'All is well', failed: 'Needs attention', running: 'Running', waiting: 'Not run yet', off: 'Off' },
  lastRun: (time: string) => `Last run ${time} UTC`,
  lastGood: (time: string) => `Last went well ${time} UTC`,
  tasks: {
    backup: {
      title: 'Backup',
      about: 'Copies everything, pictures included, while orders keep coming.',
      run: 'Back up now',
      alert: {
        subject: 'The backup failed',
        advice: 'The earlier backups are untouched. Mend the cause below, then back up again.',
      },
    },
    audit: {
      title: 'Audit',
      about: 'Checks that orders, cards, payments and Stars add up to the cent.',
      run: 'Audit now',
      alert: {
        subject: 'The audit needs your attention',
        advice:
          "The audit couldn't confirm that the books agree. Keep today's backups. For the whole list, run demitasse audit.",
      },
    },
    tidy: {
      title: 'Clean-up',
      about: 'Removes expired sessions, abandoned carts and old logs. It never touches the books.',
      run: 'Clean up now',
      alert: { subject: 'The clean-up failed', advice: 'Nothing is lost. It will be tried again tomorrow night.' },
    },
  },
  untrustedProxy: (address: string) =>
    `Forwarded requests came from ${address}, which isn't in TRUST_PROXY. If that is your proxy, add it: until then, all your customers share one rate limit.`,
  offsite: {
    title: 'Copy off this server',
    none: 'There is no copy off this server.',
    age: (age: string) => `The newest copy off this server is ${age} old.`,
    advice: {
      current: 'Litestream copies each change as it is made. This is checked once a minute.',
      nightly_only:
        'Only the nightly backup is sent, so a lost disk would lose up to a day. Start Litestream, as the hosting guide shows.',
      replica_stalled: 'Litestream has stopped copying. Its log says why.',
      backup_overdue: 'The nightly backup is not arriving.',
      no_copy: 'Nothing has reached the bucket yet.',
      no_bucket: "A lost disk would take every card's balance with it. Any S3-compatible bucket will do.",
    },
    onPostgres: "It is the nightly backup. For the hours since, rely on PostgreSQL's own replication.",
    lastBackup: (time: string) => `Last nightly backup sent ${time} UTC`,
    keepTheKey:
      "Keep a copy of the server's SECRET_KEY somewhere else, such as a password manager. No backup can be read without it.",
    settings: 'Storage settings',
    alert: {
      subject: 'Your data is no longer being copied off the server',
      advice: (time: string) =>
        `The newest change that we can find in the bucket is from ${time} UTC. If the server were lost now, everything since would go with it. Check that Litestream is running, and what its log says.`,
    },
  },
  kept: {
    title: 'Backups on this server',
    lead: (folder: string) => `They are in ${folder}, and would be lost with this server.`,
    none: 'There are none yet.',
    made: 'Made (UTC)',
    file: 'File',
    size: 'Size',
  },
}
