import { agreeing, counted } from '#views/messages/grammar.fr'
import type { Sections } from '#views/messages/index'

export const feed: Sections<'feed'> = ({ product }) => ({
  feed: {
    title: 'Accueil',
    greetings: {
      morning: { plain: 'Bonjour', named: (name) => `Bonjour, ${name}` },
      afternoon: { plain: 'Bon après-midi', named: (name) => `Bon après-midi, ${name}` },
      evening: { plain: 'Bonsoir', named: (name) => `Bonsoir, ${name}` },
    },
    seasons: {
      default: { member: 'Qu’est-ce qu’on vous prépare?' },
      winter: { member: 'Il fait froid dehors. Venez vous réchauffer les mains.' },
      backTo: {
        member: `Quel plaisir de vous revoir chez ${product}.`,
        guest: `Une tasse vous attend chez ${product}.`,
      },
      summerOne: {
        member: 'Les journées sont longues. Votre habituel, sur glace?',
        guest: 'Les journées sont longues. Trouvez votre boisson d’été.',
      },
      summerTwo: { member: 'On vous a gardé un coin d’ombre.', guest: 'Entrez vous mettre au frais.' },
      autumnOne: { member: 'Il y a un petit air d’automne.' },
      autumnTwo: { member: 'Un chandail sur le dos, une tasse à la main.' },
      holiday: { member: 'C’est la saison du réconfort.' },
    },
    details: 'Détails',
    rewardsYouCanGet: 'Ce que vos Étoiles vous offrent',
    load: { title: 'Rechargez votre carte', text: 'Son solde est bas' },
    getCard: { title: 'Obtenez une carte', text: 'Chargez-la une fois, payez d’un geste' },
    again: { title: 'Commander de nouveau', text: 'Vos commandes récentes' },
    usuals: 'Votre habituel',
    allFavorites: 'Tous les favoris',
    tasksTitle: 'Pour commencer',
    tasks: {
      MOP: {
        open: { title: 'Commandez à l’avance', text: 'Passez votre première commande et évitez la file.' },
        done: { title: 'Vous avez commandé à l’avance', text: 'La prochaine fois, un geste suffira, sous Récents.' },
      },
      Purchase: {
        open: { title: 'Payez en magasin', text: 'Présentez votre code-barres à la caisse.' },
        done: { title: 'Vous avez payé en magasin', text: 'Chaque achat rapporte des Étoiles.' },
      },
      SvcReload: {
        open: { title: 'Rechargez votre carte', text: 'Chargez-la une fois, payez d’un geste.' },
        done: { title: 'Vous avez rechargé votre carte', text: 'La recharge automatique peut la garder bien garnie.' },
      },
    },
    forYou: 'Pour vous',
    news: 'Quoi de neuf',
    failed: 'Un problème inattendu est survenu. Veuillez actualiser la page.',
    orderNow: 'Commander',
    daysLeft: (days) => (days === 0 ? 'Aujourd’hui' : `Encore ${counted(days, 'jour')}`),
    expiring: (stars, date) => ({
      title: `${counted(stars, 'Étoile')} ${agreeing(stars, 'expirera', 'expireront')} le ${date}`,
      text: 'Choisissez une récompense dans votre panier. Vos plus anciennes Étoiles servent en premier.',
    }),
    tierEnding: (stars, reward) => ({
      title: `Utilisez votre récompense de ${stars} Étoiles`,
      text: `${reward} : c’est à vous, mais vous n’aurez plus assez d’Étoiles quand les plus anciennes auront expiré.`,
    }),
    watch: (title) => `Voir la vidéo : ${title}`,
    stores: {
      title: 'Choisissez votre magasin',
      lead: 'Vous verrez ses prix et ce qu’il offre aujourd’hui.',
      nearMe: 'Près de moi',
      all: 'Tous les magasins',
    },
    earnMore: 'Encore quelques-unes, et vous pourrez les échanger contre une récompense.',
    scan: 'Payer',
    addCard: 'Ajouter une carte',
    welcome: {
      title: (name) => `Bienvenue, ${name}`,
      text: `Votre carte ${product} est prête. Rechargez-la, commandez à l’avance ou payez en magasin : les Étoiles suivront.`,
      close: 'C’est parti',
    },
    benefitsTitle: 'Encore mieux en étant membre',
    howItWorks: 'Comment ça fonctionne',
    benefits: [
      { title: 'Boissons et bouchées gratuites', text: 'Chaque commande rapporte des Étoiles à échanger au menu.' },
      { title: 'Votre habituel d’un geste', text: 'Gardez vos favoris et refaites toute commande récente.' },
      { title: 'Payez avec votre téléphone', text: 'Chargez une carte une fois, présentez-la et repartez.' },
      { title: 'Des offres pour vous', text: 'Coupons et Étoiles en prime arrivent sur votre page d’accueil.' },
    ],
    startHere: 'Commencez ici',
    onTheWay: { title: 'Commandez en chemin', body: 'Choisissez, payez, et tout est au comptoir à votre arrivée.' },
    haveCard: {
      title: `Vous avez une carte ${product}?`,
      body: 'Enregistrez-la pour protéger son solde et accumuler des Étoiles.',
      register: 'Enregistrer la carte',
      sheetTitle: 'Enregistrez votre carte',
      sheetText: 'Une carte est liée à un compte. Inscrivez-vous ou connectez-vous, et nous vous y mènerons.',
    },
  },
})
