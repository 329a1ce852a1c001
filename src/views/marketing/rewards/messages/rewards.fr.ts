import { counted } from '#views/messages/grammar.fr'
import type { Sections } from '#views/messages/index'

export const marketing: Sections<'marketing'> = ({ product }) => ({
  marketing: {
    title: 'Récompenses',
    program: `Récompenses ${product}`,
    headline: 'Votre prochain café gratuit commence par celui-ci',
    lead: 'Chaque commande rapporte des Étoiles, à échanger contre ce que vous aimez. L’inscription est gratuite.',
    join: 'S’inscrire',
    joinInApp: 'S’inscrire dans l’appli',
    yourStars: 'Voir vos Étoiles',
    stepsTitle: 'Pour commencer',
    steps: {
      join: { title: 'Créez un compte', text: 'Un nom, une adresse courriel et un mot de passe suffisent.' },
      order: {
        title: 'Commandez à votre façon',
        text: 'Connectez-vous pour commander : les Étoiles arrivent au paiement.',
      },
      redeem: {
        title: 'Échangez vos Étoiles',
        text: 'Choisissez une récompense dans votre panier, puis l’article visé.',
      },
    },
    seeRates: 'Voir vos gains',
    tiersTitle: 'Ce que vos Étoiles vous offrent',
    benefitsTitle: 'Plus qu’une tasse gratuite',
    benefits: {
      freebies: {
        title: 'De petites gâteries',
        text: 'Des surprises entre deux récompenses.',
        more: 'Voir les gâteries',
        slides: [
          {
            title: 'C’est quand, votre fête?',
            text: 'Ajoutez-la à votre profil, et surveillez la gâterie le jour venu.',
          },
          { title: 'Des coupons à l’accueil', text: 'Quand l’un d’eux est pour vous, il vous y attend.' },
          { title: 'À votre goût', text: 'Les Étoiles peuvent aussi payer les extras.' },
        ],
      },
      ahead: {
        title: 'Commandez et payez à l’avance',
        text: 'Commandez en chemin et évitez la file.',
        more: 'Voir comment faire',
        slides: [
          { title: 'Prête quand vous l’êtes', text: 'Choisissez un magasin et une heure, puis suivez la préparation.' },
          { title: 'Gardez vos favoris', text: 'Enregistrez une boisson telle que vous la prenez, à la pompe près.' },
          { title: 'La même chose', text: 'Un geste remet toute une ancienne commande dans votre panier.' },
        ],
      },
      faster: {
        title: 'Du gratuit, plus vite',
        text: 'Défis et événements font pleuvoir les Étoiles.',
        more: 'Voir les façons',
        slides: [
          { title: 'Des défis étoilés', text: 'Inscrivez-vous, relevez le défi et récoltez la prime.' },
          { title: 'Des jours qui comptent plus', text: 'Pendant un événement, chaque commande rapporte davantage.' },
          { title: 'Rien ne se perd', text: 'Une fraction d’Étoile est reportée à votre prochaine commande.' },
        ],
      },
    },
    ways: {
      title: 'Façons de payer',
      rate: (stars) => `${counted(stars, 'Étoile')} par dollar`,
      asYouGo: { title: 'Payez au fur et à mesure', text: 'Utilisez une carte bancaire ou un autre mode enregistré.' },
      withCard: { title: 'Rechargez d’abord', text: `Chargez votre carte ${product}, puis payez avec elle.` },
    },
    partnersTitle: 'Offres de nos partenaires',
    questions: { title: 'Des questions?', text: 'Nous avons répondu aux plus fréquentes.', link: 'Lire les réponses' },
    terms: {
      earning:
        'Les Étoiles sont calculées sur le montant payé après rabais, avant taxes et pourboire. Les recharges et l’achat de cartes-cadeaux n’en rapportent pas.',
      redeeming: 'Une récompense s’applique à un seul article. Si elle a un plafond, vous payez l’excédent.',
      expiry: (months) =>
        `Les Étoiles expirent le premier du mois qui suit ${counted(months, 'mois complet', 'mois complets')} après leur obtention, sauf dans les régions où elles n’expirent pas.`,
    },
  },
})
