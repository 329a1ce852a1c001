import { counted, de, figure } from '#views/messages/grammar.fr'
import type { Sections } from '#views/messages/index'

const moreStars = (percent: number): string => (percent === 100 ? 'Étoiles en double' : `${percent} % plus d’Étoiles`)

export const partners: Sections<'partners'> = ({ product }) => ({
  partners: {
    title: (name) => `Récompenses ${product} et ${name}`,
    headline: 'Deux programmes, une bonne habitude',
    lead: (name) => `Liez votre compte ${name} et tirez plus du café que vous buvez déjà.`,
    linked: (name) => `Votre compte ${name} est lié.`,
    link: 'Lier les comptes',
    relink: 'Lier de nouveau',
    order: 'Commander',
    benefits: 'Voir les avantages',
    back: 'Retour à la page du partenariat',
    visit: (name) => `Visiter ${name}`,
    perksTitle: 'Vos avantages',
    perks: {
      stay: (name, percent) => ({
        title: moreStars(percent),
        text: `Obtenez plus d’Étoiles sur vos commandes pendant un séjour avec ${name}.`,
      }),
      week: (points, purchases) => ({
        title: `${points} points d’hôtel`,
        text: `Faites ${counted(purchases, 'achat')} chez nous pendant une semaine partenaire.`,
      }),
      transfer: (points) => ({
        title: 'Des points aux Étoiles',
        text: `Chaque tranche de ${points} points transférés devient une Étoile.`,
      }),
      reloads: (name, min) => ({
        title: 'Des milles à la recharge',
        text: `Obtenez des milles ${name} en ajoutant ${min} ou plus à votre carte.`,
      }),
      cashBack: (name, percent) => ({
        title: `${figure(percent)} % de remise en argent`,
        text: `${name} vous remet ${figure(percent)} % de vos commandes chez nous.`,
      }),
      points: (name) => ({
        title: 'Des points à la commande',
        text: `Obtenez des points ${name} en plus des Étoiles.`,
      }),
      bonus: (percent) => ({
        title: moreStars(percent),
        text: `Obtenez ${percent} % plus d’Étoiles à chaque commande.`,
      }),
    },
    stepsTitle: 'Pour commencer',
    steps: {
      theirs: (name) => ({ title: `Inscrivez-vous à ${name}`, text: 'Si vous êtes déjà membre, c’est fait.' }),
      ours: { title: `Inscrivez-vous aux Récompenses ${product}`, text: 'C’est gratuit, et ça prend une minute.' },
      link: (name) => ({ title: 'Liez les deux', text: `Approuvez le lien chez ${name}, puis revenez ici.` }),
    },
    termsTitle: 'Conditions',
    terms: {
      stay: (name, hours, cap, yearStart) =>
        `L’offre ${name} s’adresse aux membres américains, dans les magasins des États-Unis. Les comptes doivent être liés ${counted(hours, 'heure')} avant un séjour. Les séjours rapportent au plus ${cap} Étoiles de plus par année de programme, à compter du ${yearStart}.`,
      week: (points, purchases, min) =>
        `Pendant une semaine partenaire, faire ${counted(purchases, 'achat')} d’au moins ${min} rapporte ${points} points, une fois par semaine, crédités dans les 2 jours ouvrables.`,
      transfer: (min, max, step) =>
        `Un transfert est d’au moins ${min} points, par tranches de ${step}, jusqu’à ${max} par jour, et ne peut pas être annulé.`,
      general: (name) =>
        `L’offre ${name} s’applique tant que vos comptes sont liés. Nous transmettons à ${name} les montants admissibles, et ${name} verse les milles, points ou remises selon ses propres conditions.`,
    },
    unlink: (name) => ({
      title: 'Dissocier les comptes',
      text: `Vous cesserez d’accumuler avec ${name}. Vous gardez vos Étoiles.`,
      confirm: 'Oui, dissocier',
    }),
    redirect: {
      title: 'Presque fini',
      text: (name) => `Nous vous dirigeons vers ${name} pour approuver le lien.`,
      cancel: 'Pas maintenant',
    },
    outcomes: {
      success: { title: 'Tout est prêt', text: (name) => `Votre compte ${name} est maintenant lié.` },
      'already-linked': { title: 'Déjà lié', text: (name) => `Votre compte ${name} était déjà lié.` },
      unlinked: {
        title: 'Vos comptes sont dissociés',
        text: (name) => `Vous pouvez lier ${name} de nouveau en tout temps.`,
      },
      'not-linked': { title: 'Vos comptes ne sont pas liés', text: (name) => `Il n’y a aucun lien ${name} à retirer.` },
      error: { title: 'Hum.', text: () => 'Quelque chose a cloché, mais nous y voyons! Veuillez réessayer.' },
    },
    missing: {
      title: 'Ce partenariat n’est pas offert',
      text: 'Il y a d’autres façons d’accumuler.',
      stillLinked: (name) =>
        `Cette offre a pris fin, et votre compte ${name} est toujours lié. Vous pouvez le dissocier.`,
      onward: 'Découvrir les récompenses',
    },
    sandbox: {
      title: (name) => `Essai : ${name}`,
      question: `Lier cette adhésion aux Récompenses ${product}?`,
      number: 'Numéro de membre',
      note: (name) => `En mode démo, cette page tient lieu ${de(name)}.`,
    },
  },
})
