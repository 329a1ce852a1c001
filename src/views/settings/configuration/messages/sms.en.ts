export const sms = {
  title: 'Text messages',
  keys: {
    twilioAccountSid: { label: 'Twilio account SID', hint: 'In demo mode, texts go to the sandbox inbox instead.' },
    twilioAuthToken: { label: 'Twilio auth token' },
    twilioFrom: {
      label: 'Sender',
      hint: 'A number such as +12125550123, or the SID of a messaging service. Carriers block it until Twilio has approved its Toll-Free Verification or its A2P 10DLC brand and campaign.',
    },
    twilioApiUrl: { label: 'Twilio address', hint: 'Change it only to use another Twilio region.' },
    smsDailyCeiling: { label: 'Most texts in a day', hint: 'Caps the bill if someone asks for codes in bulk.' },
  },
}
