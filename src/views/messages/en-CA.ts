import { amend } from './amend.js'
import type { Brand } from './brand.js'
import { enUS } from './en-US.js'

/** Canadian English is `en-US` but for these. Dates, money and kilometres come from the locale itself. */
export const enCA = (brand: Brand) =>
  amend(enUS(brand), {
    accountNav: { favorites: 'Favourites' },
    menu: { tabs: { favorites: 'Favourites' }, noFavorites: 'Favourites are for members' },
    product: { nutrients: { fiberG: { label: 'Fibre' } } },
    favorites: {
      none: { title: 'No favourites yet' },
      add: (name) => `Add ${name} to favourites`,
      remove: (name) => `Remove ${name} from favourites`,
      added: (name) => `${name} added to favourites`,
      removed: (name) => `${name} removed from favourites`,
    },
    stores: {
      searchBox: { label: 'City, postal code, street or store name' },
      tabs: { favorites: 'Favourites' },
      reasons: { FAVORITE: 'Favourites' },
      favorites: {
        toggle: (name) => `Favourite: ${name}`,
        signInTitle: 'Keep your favourites close',
        signIn: 'You must sign in to add this store to your favourites.',
      },
      empty: {
        favorites: { title: 'No favourite stores near you', signIn: 'Sign in to keep your favourite stores here.' },
      },
    },
    feed: {
      allFavorites: 'All favourites',
      benefits: { 1: { text: 'Keep favourites, and repeat any recent order.' } },
    },
    marketing: { benefits: { ahead: { slides: { 1: { title: 'Keep your favourites' } } } } },
    giftDesigns: { drawings: { shelf: 'Shelves of favourite mugs' } },
    wallet: {
      address: {
        labels: { countrySubdivision: 'Province or state', postalCode: 'Postal or ZIP code' },
        errors: {
          countrySubdivision: 'Choose a province or state of this country.',
          postalCode: 'Enter a postal code such as M5V 2T6 or, in the US, a ZIP code such as 10001.',
        },
      },
    },
    privacy: {
      gpc: 'Your browser sends Global Privacy Control, and we honour it as a request not to share.',
      deletion: {
        goes: 'Your name, email address, sign-in details, payment methods, addresses and favourites are erased.',
      },
    },
    problems: {
      TOO_MANY_FAVORITE_PRODUCTS: "Sorry, you've reached the maximum number of favourite items",
      FAVORITE_NOT_FOUND: "That item isn't among your favourites.",
      TOO_MANY_FAVORITE_STORES: ({ limit }) =>
        `You can have up to ${limit} favourite stores. Remove one to add another.`,
    },
  })
