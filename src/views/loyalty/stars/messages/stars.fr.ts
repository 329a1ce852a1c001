import { agreeing, counted, figure } from '#views/messages/grammar.fr'
import type { Sections } from '#views/messages/index'

const keepOrdering = 'Chaque commande admissible compte. Suivez vos progrès sur votre page Récompenses.'
const watchForMore = 'Il y en aura d’autres. Surveillez votre page Récompenses.'

const stars = (count: number): string => counted(count, 'Étoile')

export const rewards: Sections<'stars' | 'offers'> = ({ product }) => ({
  stars: {
    title: 'Récompenses',
    count: stars,
    upTo: (amount) => `Jusqu’à ${amount}`,
    progress: {
      unit: (count) => agreeing(count, 'Étoile'),
      next: (count, reward) => `Encore ${stars(count)} avant votre prochaine récompense : ${reward}`,
      all: 'Toutes les récompenses sont à votre portée.',
    },
    withLimit: (text, amount) => `${text} Jusqu’à ${amount}.`,
    ready: 'Disponible',
    expiring: {
      title: 'Étoiles qui expirent',
      expired: 'Expirées récemment',
      none: 'Aucune de vos Étoiles n’est près d’expirer.',
      oldestFirst: 'Une récompense utilise toujours vos plus anciennes Étoiles en premier.',
    },
    statement: {
      title: 'Relevé d’Étoiles',
      lead: 'Chaque Étoile obtenue ou utilisée, de la plus récente à la plus ancienne.',
      latest: 'Dernières Étoiles',
      all: 'Relevé complet',
      none: 'Votre première commande vous vaudra vos premières Étoiles.',
      balance: (balance) => `Solde : ${balance}`,
      kinds: {
        earned: () => 'Achat',
        bonus: (cause) => `Prime : ${cause}`,
        redeemed: (reward) => `Récompense : ${reward}`,
        returned: (reward) => `Rendues : ${reward}`,
        reclaimed: (cause) => (cause ? `Reprises après remboursement : ${cause}` : 'Reprises après remboursement'),
        expired: () => 'Expirées',
        withheld: () => 'Reprises : le paiement a été annulé',
        restored: () => 'Rendues : la contestation est terminée',
        adjusted: (reason) => (reason ? `Rajustement : ${reason}` : 'Rajustement'),
      },
      causes: {
        opening: 'Solde d’ouverture',
        inherited: 'Solde dû par un ancien compte à cette adresse courriel',
        partner: 'Partenaire lié',
        transfer: 'Points transférés d’un partenaire',
      },
    },
    how: {
      title: 'Comment ça fonctionne',
      earn: 'Accumuler',
      rates: (usual, withCard) =>
        `Vous obtenez ${stars(withCard)} par dollar avec une carte ${product}, et ${stars(usual)} par dollar en payant autrement.`,
      fractions: 'Une fraction d’Étoile est reportée à votre prochaine commande.',
      spend: 'Échanger',
      combine: 'Combiner récompenses et coupons',
      combining:
        'Chaque récompense vise son propre article. Un seul coupon ou rabais s’applique ensuite au reste : le plus avantageux.',
      expire: 'Expiration',
      warning: (days) => `Nous vous écrivons ${counted(days, 'jour')} avant.`,
      forGood: 'Les Étoiles que vous obtenez maintenant n’expirent pas.',
      refund: 'Remboursements',
      refunding:
        'Un remboursement vous rend les Étoiles échangées contre ces articles et reprend celles qu’ils ont rapportées. Si elles sont déjà utilisées, vos prochaines Étoiles comblent l’écart.',
    },
    email: {
      subject: (count, date) => `${stars(count)} ${agreeing(count, 'expirera', 'expireront')} le ${date}`,
      text: (balance) =>
        `Vous avez ${stars(balance)} chez ${product}. Choisissez une récompense dans votre panier : les plus anciennes servent en premier.`,
      action: 'Voir vos récompenses',
    },
  },
  offers: {
    title: 'Offres pour vous',
    benefits: {
      amount: (amount) => `${amount} de rabais`,
      percent: (percent) => `${figure(percent)} % de rabais`,
      item: 'Un article gratuit',
      itemUpTo: (amount) => `Un article gratuit, jusqu’à ${amount}`,
      stars: (count) => `${stars(count)} en prime`,
      challenge: (count, orders) => `${stars(count)} en prime pour ${counted(orders, 'commande')}`,
      multiplier: (times) => `Étoiles × ${figure(times)}`,
    },
    terms: {
      products: (names) => `Valide sur ${names}`,
      minimum: (amount) => `Commandes de ${amount} ou plus`,
      stores: 'Dans certains magasins',
      until: (date) => `Jusqu’au ${date}`,
    },
    steps: (done, orders) => `${counted(done, 'commande')} sur ${orders}`,
    inCart: 'À utiliser au panier',
    joined: 'Vous participez',
    join: 'Je participe',
    joinNamed: (title) => `Je participe : ${title}`,
    orderNow: 'Commander',
    seeRewards: 'Voir vos récompenses',
    promo: {
      title: 'Vous avez un code?',
      label: 'Code promo',
      redeem: 'Utiliser',
      success: 'C’est fait!',
      failure: 'Oups!',
      saved: (title) => `L’offre « ${title} » est dans votre compte. Appliquez-la dans votre panier.`,
      joined: (title) => `Vous participez : ${title}.`,
      starsAdded: (count) => `Nous avons ajouté ${stars(count)} à votre solde.`,
      delay: 'La récompense peut prendre jusqu’à 24 heures à s’afficher.',
    },
    customerService: 'Service à la clientèle',
    optIn: {
      success: { title: 'C’est fait! Vous participez.', text: keepOrdering },
      'success-multiplier': {
        title: 'Tout est prêt!',
        text: 'Commandez pendant l’événement : vos Étoiles en prime arrivent avec chaque commande.',
      },
      'active-external': { title: 'Vous avez déjà commencé!', text: keepOrdering },
      'active-choice': { title: 'Vous jouez déjà!', text: keepOrdering },
      'active-multiplier': { title: 'Vous avez déjà activé cet événement!', text: 'Il ne reste qu’à commander.' },
      expired: { title: 'Cette offre est expirée.', text: watchForMore },
      'expired-multiplier': { title: 'Cet événement est terminé.', text: watchForMore },
      error: {
        title: 'Oups!',
        text: 'Nous travaillons à régler ce problème; réessayez bientôt. Pour une aide immédiate, consultez notre page de service à la clientèle.',
      },
    },
  },
})
