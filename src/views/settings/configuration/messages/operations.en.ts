export const operations = {
  title: 'Backups',
  keys: {
    nightlyHourUtc: {
      label: 'Hour of the nightly backup, audit and clean-up',
      hint: 'From 0 to 23, in UTC. 8 is 3 a.m. in New York in winter.',
    },
    backupsKept: {
      label: 'Nightly backups to keep',
      hint: '0 turns them off, for when the database is backed up some other way. As many are kept in the bucket.',
    },
    s3Endpoint: {
      label: 'Storage address',
      hint: 'Of any S3-compatible store, such as https://s3.us-east-1.amazonaws.com. Each nightly backup is sent there, encrypted.',
    },
    s3Region: { label: 'Region', hint: 'As your store names it, such as us-east-1 or auto.' },
    s3Bucket: { label: 'Bucket', hint: 'A private one, for this installation alone.' },
    s3AccessKeyId: {
      label: 'Access key ID',
      hint: 'It must be allowed to list, read, write and delete in the bucket.',
    },
    s3SecretAccessKey: {
      label: 'Secret access key',
      hint: "Keep these five with the server's secret key, away from this server. A restore needs them all.",
    },
  },
}
