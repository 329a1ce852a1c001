import type { Sections } from '#views/messages/index'

export const emails: Sections<'accountEmails'> = ({ product, phone }) => {
  const contactUs = phone ? `appelez-nous au ${phone}` : `communiquez avec ${product}`
  return {
    accountEmails: {
      confirm: {
        subject: 'Confirmez votre adresse courriel',
        heading: `Bienvenue chez ${product}`,
        text: 'Votre compte est prêt. Confirmez que cette adresse est la vôtre, et nous pourrons toujours vous aider à y accéder.',
        button: 'Confirmer mon courriel',
        finePrint: 'Le lien est valide 7 jours. Si vous n’avez pas créé de compte, ignorez ce courriel.',
      },
      reset: {
        subject: `Réinitialisez votre mot de passe ${product}`,
        heading: 'Choisissez un nouveau mot de passe',
        text: `Quelqu’un, vous sans doute, a demandé à réinitialiser le mot de passe de votre compte ${product}.`,
        button: 'Réinitialiser mon mot de passe',
        finePrint:
          'Le lien ne sert qu’une fois, pendant 1 heure. Si vous n’avez rien demandé, ne faites rien : votre mot de passe reste le même.',
      },
      invitation: {
        subject: `Votre compte ${product} est prêt`,
        heading: 'Nous avons déménagé, et votre compte a suivi',
        text: 'Choisissez un mot de passe pour commander à l’avance. Vos Étoiles et le solde de vos cartes vous attendent.',
        button: 'Choisir mon mot de passe',
        finePrint:
          'Le lien ne sert qu’une fois, pendant 14 jours. Ensuite, demandez-en un autre à la page de connexion.',
      },
      code: (code) => ({
        subject: 'Votre code pour confirmer une nouvelle adresse courriel',
        heading: code,
        text: `Entrez ce code pour que cette adresse devienne celle de votre compte ${product}.`,
        finePrint: 'Il est valide 10 minutes. Si vous ne l’avez pas demandé, ignorez ce courriel.',
      }),
      emailChanged: (newEmail) => ({
        subject: `Votre adresse courriel ${product} a été changée`,
        heading: 'Votre adresse courriel a été changée',
        text: `Votre compte utilise maintenant ${newEmail}. C’est notre dernier courriel à cette adresse.`,
        finePrint: `Si ce n’était pas vous, ${contactUs} sans tarder.`,
      }),
      appConnected: (app, access) => ({
        subject: `L’application ${app} a été connectée à votre compte ${product}`,
        heading: `L’application ${app} est connectée`,
        text: `Elle peut maintenant voir : ${access}.`,
        button: 'Voir mes applications connectées',
        finePrint:
          'Si ce n’était pas vous, réinitialisez votre mot de passe. Toutes les applications seront déconnectées.',
      }),
      frozen: {
        subject: 'Votre compte est gelé',
        heading: 'Votre compte est gelé',
        text: 'Pour le moment, personne ne peut s’y connecter ni payer avec ses cartes. Votre solde reste intact.',
        finePrint: `Pour l’utiliser de nouveau, ${contactUs}.`,
      },
      unfrozen: {
        subject: 'Votre compte fonctionne de nouveau',
        heading: 'Votre compte fonctionne de nouveau',
        text: 'Vous pouvez vous connecter et payer avec vos cartes comme avant.',
        finePrint: `Pour toute question, ${contactUs}.`,
      },
      deleted: {
        subject: `Votre compte ${product} a été supprimé`,
        heading: 'Votre compte a été supprimé',
        text: 'Vos renseignements, vos modes de paiement et vos Étoiles sont effacés. Une carte qui a encore un solde fonctionne toujours, avec son numéro. C’est notre dernier courriel au sujet de ce compte.',
        finePrint: `Si ce n’était pas vous, ${contactUs} sans tarder.`,
      },
      security: (change) => ({
        subject: change,
        heading: change,
        text: `Si c’était vous, il n’y a rien à faire. Sinon, réinitialisez votre mot de passe et ${contactUs}.`,
        button: 'Ce n’était pas moi',
        finePrint: `Nous vous signalons tout changement à votre façon de vous connecter à ${product}.`,
      }),
      changes: {
        password: 'Votre mot de passe a été changé',
        'phone-added': 'Un nouveau téléphone reçoit vos codes de connexion',
        'phone-removed': 'Votre téléphone ne reçoit plus de codes de connexion',
        'app-added': 'Une application d’authentification a été ajoutée à votre compte',
        'app-removed': 'Votre application d’authentification a été retirée',
        'passkey-added': 'Une clé d’accès a été ajoutée à votre compte',
        'passkey-removed': 'Une clé d’accès a été retirée de votre compte',
        'second-step-cleared': 'Notre équipe de soutien a désactivé votre connexion en deux étapes',
        'recovery-codes-made': 'De nouveaux codes de récupération ont été créés pour votre compte',
        'recovery-code-used': 'Un de vos codes de récupération a été utilisé',
      },
      // Only letters of the GSM alphabet, so that it is billed as one segment.
      textMessage: (code) => `${code} est votre code ${product}. Il est valide 10 minutes. Ne le partagez jamais.`,
    },
  }
}
