import { dollars, figure } from '#views/messages/grammar.fr'
import type { SomeProblems } from '#views/messages/index'

const promoInvalid = 'Cette offre n’a pas pu être validée. Veuillez réessayer.'
const promoRefused = 'Il semble que vous ne soyez pas admissible à cette offre.'
const promoExpired = 'Il semble que cette offre ne puisse plus être utilisée.'

export const rewardProblems = {
  NOT_ENOUGH_STARS: 'Vous n’avez pas assez d’Étoiles pour cette récompense.',
  OFFER_UNKNOWN: 'Nous ne connaissons pas ce code. Vérifiez-le et réessayez.',
  OFFER_NOT_STARTED: 'Cette offre n’est pas encore commencée.',
  OFFER_ENDED: 'Cette offre est terminée.',
  OFFER_WITHDRAWN: 'Cette offre n’est plus disponible.',
  OFFER_NOT_A_COUPON: 'Ce code donne des Étoiles en prime. Entrez-le sur votre page Récompenses.',
  OFFER_NEEDS_SIGN_IN: 'C’est réservé aux membres. Connectez-vous pour en profiter.',
  OFFER_NEEDS_CONFIRMED_EMAIL: 'Confirmez d’abord votre adresse courriel, avec le lien que nous vous avons envoyé.',
  OFFER_NOT_ELIGIBLE: 'Votre compte n’est pas admissible à cette offre.',
  OFFER_USED_UP: 'Cette offre a atteint son nombre maximal d’utilisations.',
  OFFER_ALREADY_USED: 'Vous avez déjà utilisé cette offre.',
  OFFER_WRONG_STORE: 'Cette offre n’est pas valide dans ce magasin.',
  OFFER_WRONG_HOUR: 'Cette offre n’est pas valide à cette heure.',
  OFFER_NO_ITEM: 'Rien dans votre commande n’y est admissible.',
  OFFER_OUTDONE: 'Une commande accepte un seul coupon ou rabais, et la vôtre en a déjà un au moins aussi avantageux.',
  OFFER_NEEDS_MORE: ({ shortCents }) => `Ajoutez encore ${dollars(shortCents)} pour profiter de cette offre.`,
  TOO_MANY_OFFERS: ({ limit }) => `Une commande accepte jusqu’à ${limit} récompenses et coupons.`,
  PROMO_UNKNOWN: promoInvalid,
  PROMO_ENDED: promoExpired,
  PROMO_USED_UP: promoExpired,
  PROMO_ALREADY_USED: promoExpired,
  PROMO_NOT_STARTED: 'Il est trop tôt pour utiliser cette offre. Réessayez plus tard.',
  PROMO_WITHDRAWN: promoExpired,
  PROMO_REFUSED: promoRefused,
  PROMO_MISSING: promoInvalid,
  PROMO_NOT_ELIGIBLE: promoRefused,
  PROMO_LINK_INVALID: promoRefused,

  NOT_REORDERED: 'À ajouter à partir du menu',
  PARTNER_NOT_LINKED: 'Ces comptes ne sont pas liés.',
  ALREADY_LINKED: 'Vos comptes sont déjà liés.',
  LINKED_ELSEWHERE: 'Cette adhésion est liée à un autre compte. Dissociez-la d’abord de celui-ci.',
  LINK_NOT_APPROVED: 'Le lien n’a pas été approuvé à temps, alors rien n’a changé.',
  PARTNER_UNAVAILABLE: 'Notre partenaire est injoignable pour le moment. Veuillez réessayer plus tard.',
  PARTNER_US_ONLY: 'Ce partenariat est réservé aux membres des États-Unis.',
  TRANSFER_TOO_SMALL: ({ points }) => `Un transfert est d’au moins ${figure(points)} points.`,
  TRANSFER_INCREMENT: ({ points }) => `Les points se transfèrent par tranches de ${figure(points)}.`,
  TRANSFER_DAILY_LIMIT: ({ points }) => `On peut transférer au plus ${figure(points)} points par jour.`,
} satisfies SomeProblems
