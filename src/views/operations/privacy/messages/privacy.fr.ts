import { de } from '#views/messages/grammar.fr'
import type { Sections } from '#views/messages/index'

export const privacy: Sections<'privacy' | 'partnerNumber' | 'oauth'> = ({ product }) => ({
  privacy: {
    save: 'Enregistrer',
    saved: 'Vos choix sont enregistrés',
    gpc: 'Votre navigateur envoie le signal Global Privacy Control, que nous traitons comme un refus de partage.',
    advertisement: (postalAddress) => `Ceci est un message publicitaire ${de(product)}, ${postalAddress}.`,
    topics: {
      brand: {
        label: `Nouvelles ${de(product)}`,
        hint: 'Nouvelles boissons, nouveaux magasins et produits de saison.',
      },
      general: { label: 'Offres et promotions', hint: 'Les offres envoyées à tout le monde.' },
      personalized: { label: 'Offres personnalisées', hint: 'Choisies d’après vos commandes.' },
    },
    email: {
      title: 'Préférences de communication',
      lead: (email) => `Que pouvons-nous envoyer à ${email}?`,
      always: 'Les reçus et les messages sur votre compte sont toujours envoyés.',
      unconfirmed: 'Ces envois commenceront une fois votre adresse courriel confirmée.',
      barred: 'Désactivé, car vous nous avez demandé de ne pas partager vos renseignements.',
    },
    unsubscribe: {
      question: {
        promotional: 'Ne plus recevoir de courriels promotionnels?',
        personalized: 'Ne plus recevoir de courriels personnalisés?',
      },
      receiptsStay: 'Vous recevrez toujours vos reçus.',
      submit: 'Se désabonner',
      doneTitle: 'Désabonnement confirmé',
      done: {
        promotional: `Vous ne recevrez plus de courriels promotionnels ${de(product)}.`,
        personalized: `Vous ne recevrez plus de courriels personnalisés ${de(product)}.`,
      },
      failedTitle: 'Désabonnement impossible',
      withAnAccount: 'Si vous avez un compte, vous pouvez y gérer vos préférences de courriel.',
      change: 'Modifier vos préférences',
    },
    doNotShare: {
      title: 'Ne pas partager mes renseignements personnels',
      lead: `Donnez votre adresse courriel, et ${product} n’utilisera vos renseignements que pour vous servir : aucune offre personnalisée, aucune mesure de vos visites.`,
      effect: 'Désactive les offres personnalisées et la mesure de vos visites.',
      email: 'Courriel',
      submit: 'Envoyer',
      doneTitle: 'Nous avons reçu votre demande',
      doneText: 'Si nous connaissons cette adresse courriel, vos préférences sont notées.',
    },
    cookies: {
      title: 'Préférences de témoins',
      lead: 'Tous les témoins de ce site sont les nôtres. Aucun n’est publicitaire.',
      necessary: { label: 'Nécessaires', hint: 'Ils conservent votre panier, votre connexion et ces choix.' },
      measurement: { label: 'Mesure', hint: 'Nous permet de compter les étapes de commande que les gens terminent.' },
    },
    settings: {
      title: 'Confidentialité',
      sessions: { title: 'Vos sessions ouvertes', text: 'Consultez vos sessions et fermez celles de votre choix.' },
      cookies: 'Pour ce navigateur.',
      deletion: 'Pour de bon, avec tous vos renseignements personnels.',
      data: {
        title: 'Vos données',
        text: 'Tout ce que nous détenons à votre sujet, en un seul fichier.',
        submit: 'Télécharger mes données',
      },
    },
    deletion: {
      title: 'Supprimer votre compte',
      balance: (amount, lastFour) => `Il vous reste ${amount} sur la carte se terminant par ${lastFour}.`,
      refundAdvice:
        'Notez ce qui suit au cas où un remboursement serait versé plus tard sur une carte : le numéro permet de payer en magasin et, avec son code, la carte peut être ajoutée à un nouveau compte.',
      balanceAdvice:
        'Votre solde reste à vous. Dépensez-le d’abord, ou notez ce qui suit : le numéro permet de payer en magasin et, avec son code, d’ajouter la carte à un nouveau compte.',
      keep: (number, pin) => (pin ? `Numéro de carte ${number}, code de sécurité ${pin}` : `Numéro de carte ${number}`),
      frozenBy: {
        owner:
          '(Vous avez gelé cette carte. La suppression du compte la dégèle : si quelqu’un d’autre peut l’avoir, déclarez-la d’abord perdue.)',
        staff:
          '(Nous avons gelé cette carte. Elle ne pourra ni payer ni être ajoutée à un compte avant que notre équipe de soutien la dégèle.)',
      },
      giftAdvice:
        'Personne n’a encore réclamé ces cadeaux ni ne les a reçus par courriel. Copiez chaque lien : il restera valide.',
      giftLink: (name) => `Lien du cadeau pour ${name}`,
      seeCards: 'Voir les cartes',
      goes: 'Vos nom, adresse courriel, identifiants, modes de paiement, adresses, favoris et Étoiles sont effacés.',
      stays:
        'Nos livres conservent les montants de vos commandes et paiements, sans rien qui vous identifie. Un cadeau que vous avez envoyé indique toujours de qui il vient.',
      remembered:
        'Nous conservons un code brouillé (une empreinte à clé) tiré de chaque adresse courriel que vous avez utilisée, et non l’adresse. Il retient votre date d’adhésion, les offres uniques dont vous avez profité et les Étoiles que vous devez, au cas où vous reviendriez, et il bloque nos infolettres.',
      understood: 'Je comprends que c’est irréversible',
      submit: 'Supprimer mon compte',
      doneTitle: 'Votre compte est supprimé',
      doneText: 'Revenez quand vous voulez, avec ou sans compte.',
    },
  },
  partnerNumber: {
    title: 'Numéro de partenaire',
    hint: `Si vous travaillez chez ${product}, votre numéro d’employé.`,
    current: (number) => `Votre numéro de partenaire est ${number}.`,
    saved: 'Numéro de partenaire enregistré',
    remove: 'Retirer',
    removed: 'Numéro de partenaire retiré',
  },
  oauth: {
    title: `Donner accès à votre compte ${product}?`,
    wouldSee: 'Cette application pourrait voir :',
    scopes: {
      account: 'Le profil de votre compte',
      card: 'Les transactions de vos cartes',
      payment: 'Vos modes de paiement',
      rewards: 'Vos récompenses',
    },
    note: (email) =>
      `Votre session est ouverte sous ${email}. L’application ne peut pas dépenser votre argent, et vous pouvez la déconnecter dans les paramètres.`,
    cancel: 'Annuler',
    confirm: 'Confirmer',
    failedHint: 'Rien n’a été partagé. Retournez à l’application d’où vous venez, puis réessayez.',
    apps: {
      title: 'Applications connectées',
      lead: 'Les applications autorisées à voir votre compte figurent ici.',
      none: 'Aucune application connectée',
      since: (date) => `Depuis le ${date}`,
      disconnect: 'Déconnecter',
      disconnectLabel: (name) => `Déconnecter ${name}`,
      disconnected: 'Application déconnectée',
    },
  },
})
