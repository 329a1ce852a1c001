export const brand = {
  title: 'Brand',
  keys: {
    brandName: { label: 'Name' },
    brandColor: { label: 'Color', hint: 'Every other color, light and dark, is derived from it.' },
    brandLogo: { label: 'Logo', hint: 'Shown beside the name. Up to 10 MB.' },
    brandTagline: { label: 'Tagline', hint: "The home page's headline." },
    customerServicePhone: { label: 'Customer service phone' },
    appDownloadLink: { label: 'App download link' },
    mobileAppsLandingPageUrl: { label: 'Mobile apps page' },
    commonQuestionsUrl: { label: 'Common questions page' },
  },
}

export const flags = {
  title: 'Features',
  keys: {
    enableMarriott: { label: 'Hotel partner linking' },
    enableInAppDelivery: { label: 'Delivery' },
    enableMfa: { label: 'Two-step sign-in for members' },
    welcomeOverlayEnabled: { label: 'Welcome overlay for new members' },
  },
}

export const ordering = {
  title: 'Ordering',
  keys: {
    maximumItemAmount: { label: 'Most items in an order' },
    maximumModifierAmount: { label: 'Most add-ins in an item' },
    mostRecentOrderStaleAfter: { label: 'An untouched cart empties after' },
    priceLifetimeSeconds: { label: 'A price holds for', hint: 'Seconds.' },
    pickupEstimateMinutes: { label: 'Pickup estimate', hint: 'Minutes.' },
    guestPaymentTokenMaxAge: { label: "A guest's card details last" },
    tipsOnAllTenders: { label: 'Allow tips with every way of paying' },
    additionalFeeDescription: {
      label: 'Note about fees',
      hint: 'Shown under the total, for a fee or a deposit that your prices include. It adds no charge.',
    },
    productsNotReordered: {
      label: 'Products that Reorder leaves out',
      hint: 'Their numbers, with commas between. They can still be added from the menu.',
    },
    featuredUrl: { label: 'Featured link', hint: 'Replaces the page of featured items.' },
    orderingUrlRoot: { label: 'Where "Start an order" leads' },
  },
}

export const mail = {
  title: 'Email',
  keys: {
    mailFrom: { label: 'From address', hint: 'In demo mode, email goes to the sandbox inbox instead.' },
    postalAddress: { label: 'Postal address', hint: 'Printed in newsletters, as the law asks.' },
    smtpHost: { label: 'SMTP host' },
    smtpPort: { label: 'SMTP port' },
    smtpSecurity: {
      label: 'Encryption',
      hint: 'Usually STARTTLS on port 587, or TLS on port 465.',
      parts: { starttls: 'STARTTLS', tls: 'TLS', none: 'None' },
    },
    smtpUser: { label: 'SMTP user' },
    smtpPassword: { label: 'SMTP password' },
  },
}

const FORMAT = 'Plain text. An empty line starts a paragraph, and "# " a heading.'

export const pages = {
  title: 'Pages',
  keys: {
    termsText: { label: 'Terms of Use', hint: FORMAT },
    privacyText: { label: 'Privacy', hint: FORMAT },
    helpText: { label: 'Help', hint: FORMAT },
  },
}
