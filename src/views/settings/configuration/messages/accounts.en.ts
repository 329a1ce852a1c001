export const accounts = {
  title: 'Accounts',
  keys: {
    showKeepMeSignedIn: { label: 'Offer "Keep me signed in"', hint: 'It lasts 30 days.' },
    lastNameOptional: { label: 'Last name is optional' },
    storageConsentRequired: { label: 'Ask new members to consent to the storage of their details' },
    emailOptInsChecked: { label: 'Email opt-ins start checked', hint: 'Never in Canada, where the law forbids it.' },
    defaultCountry: {
      label: 'Country of new members',
      hint: 'Where the chain has stores in both, and neither a chosen store nor a Canadian browser says otherwise.',
      parts: { US: 'United States', CA: 'Canada' },
    },
    hotelPartnerName: { label: 'Hotel partner', hint: 'Named at sign-in while hotel partner linking is on.' },
    hotelPartnerJoinUrl: { label: "The hotel partner's page for joining" },
    airlinePartnerName: {
      label: 'Airline partner',
      hint: 'Its name at sign-in, where that differs from its name among the partners.',
    },
    mfaChallengeCode: { label: 'Error code of a two-step challenge', hint: 'What the sign-in call answers with.' },
  },
}
