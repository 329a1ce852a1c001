import type { Sections } from '#views/messages/index'

export const app: Sections<'app'> = ({ product }) => ({
  app: {
    offline: {
      title: 'Vous êtes hors ligne',
      text: 'Cette page exige une connexion. Vous pouvez quand même lire les pages du menu déjà consultées.',
      note: 'Vous êtes hors ligne et lisez une copie. Il faut une connexion pour commander.',
      notOrdered: 'Il faut une connexion pour commander. Rien n’a été envoyé, et rien ne le sera plus tard.',
      signedOut:
        'Votre session est fermée et vos cartes sont effacées de cet appareil. Nous terminerons dès son retour en ligne.',
      balanceAt: (time) => `Solde en date du ${time}`,
      toMenu: 'Lire le menu',
    },
    alerts: {
      title: 'Un avis quand c’est prêt?',
      push: 'M’avertir ici',
      pushRefused: 'Impossible d’activer les notifications. Vérifiez que votre navigateur les autorise pour ce site.',
      pushIsOn: 'Vous recevrez une notification quand elle sera prête.',
      phone: 'Cellulaire',
      text: 'Me texter',
      textTerms: 'Un seul texto, pour cette commande. Des frais de messagerie et de données peuvent s’appliquer.',
      textIsOn: (lastFour) => `Nous texterons le numéro se terminant par ${lastFour}.`,
      stopPush: 'Ne pas avertir',
      stopText: 'Ne pas texter',
    },
    ready: {
      title: 'Votre commande est prête',
      body: (code, store) => `La commande ${code} vous attend au magasin ${store}.`,
      text: (code, store) => `Votre commande ${product} ${code} vous attend au magasin ${store}.`,
    },
  },
})

export const appProblems = {
  ALERT_TOO_LATE: 'Cette commande n’est plus en préparation. Il n’y a donc rien à vous annoncer.',
  INVALID_SUBSCRIPTION: 'Impossible d’envoyer des notifications à ce navigateur.',
}
