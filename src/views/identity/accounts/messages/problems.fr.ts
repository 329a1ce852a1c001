import { PASSWORD_LENGTH } from '#model/member'
import type { Brand } from '#views/messages/brand'
import { counted } from '#views/messages/grammar.fr'
import type { SomeProblems } from '#views/messages/index'

export const accountProblems = ({ product }: Brand) =>
  ({
    PASSWORD_MISSING: 'Ajoutez un mot de passe',
    PASSWORD_UNFIT: ({ reason }) =>
      ({
        short: `Utilisez au moins ${PASSWORD_LENGTH.min} caractères.`,
        long: `Utilisez au plus ${PASSWORD_LENGTH.max} caractères.`,
        common: 'Ce mot de passe est trop courant. Quelques mots sans lien entre eux font l’affaire.',
        personal: `Choisissez un mot de passe qui ne reprend ni votre courriel ni « ${product} ».`,
      })[reason],
    PASSWORD_REUSED: 'Vous avez utilisé ce mot de passe récemment. Choisissez-en un différent de vos 4 derniers.',
    USERNAME_REQUIRED: 'Entrez un courriel.',
    PASSWORD_REQUIRED: 'Entrez un mot de passe.',
    EMAIL_REQUIRED: 'Veuillez entrer votre adresse courriel.',
    INVALID_EMAIL: 'Veuillez entrer une adresse courriel valide.',
    EMAIL_UNAVAILABLE: 'Cette adresse courriel n’est pas disponible.',
    REAUTHENTICATION_REQUIRED: 'Confirmez d’abord votre identité.',
    TOO_MANY_ATTEMPTS: ({ waitMinutes }) => {
      const wait = waitMinutes > 90 ? counted(Math.ceil(waitMinutes / 60), 'heure') : counted(waitMinutes, 'minute')
      return `Trop de tentatives. Veuillez réessayer dans ${wait}.`
    },
    WRONG_PASSWORD: 'Ce n’est pas votre mot de passe actuel.',
    INVALID_CODE: 'Le code entré n’est pas valide. Veuillez réessayer.',
    INVALID_PHONE: 'Veuillez entrer un numéro de téléphone à 10 chiffres.',
    PHONE_NOT_SUPPORTED: 'Nous ne pouvons texter que les cellulaires canadiens et américains.',
    TEXTS_UNAVAILABLE:
      'Impossible d’envoyer des textos pour le moment. Réessayez plus tard ou utilisez un autre moyen.',
    LINK_EXPIRED: 'Ce lien est expiré ou a déjà servi.',
    SIGN_IN_FAILED: 'Désolés, la connexion a échoué. Veuillez réessayer.',
    PASSKEY_REFUSED: 'Cette clé d’accès n’a pas fonctionné. Veuillez réessayer.',
    TOO_MANY_PASSKEYS: 'Vous avez atteint le maximum de clés d’accès. Retirez-en d’abord une.',

    PARTNER_NUMBER_REFUSED:
      'Ce numéro de partenaire n’est pas sur notre liste ou est déjà utilisé. Vérifiez-le auprès de votre gestionnaire.',
    AUTHORIZATION_INCOMPLETE: 'Les détails de l’autorisation sont absents ou incomplets.',
    DELETION_UNCONFIRMED: 'Cochez la case pour confirmer.',
    DELETION_GIFTS_CHANGED: 'Un de vos cadeaux n’a pas été réclamé. Copiez son lien avant de continuer.',
    DELETION_BALANCE_CHANGED: 'Votre solde a changé. Vérifiez-le avant de continuer.',
    DELETION_MUST_WAIT: 'Une commande ou un paiement est encore en cours. Réessayez quand ce sera terminé.',
  }) satisfies SomeProblems
