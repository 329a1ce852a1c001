import { MAX_CARD_NICKNAME_CHARACTERS } from '#model/card'
import type { Brand } from '#views/messages/brand'
import { counted, dollars } from '#views/messages/grammar.fr'
import type { SomeProblems } from '#views/messages/index'

const NOT_RIGHT = 'Ce numéro de carte ou ce code de sécurité semble incorrect.'
const NO_AUTO_RELOAD_AMOUNT = 'Entrez un montant de recharge automatique.'

export const cardProblems = ({ product, phone }: Brand) =>
  ({
    CARD_NO_MATCH: NOT_RIGHT,
    CARD_NUMBER_MALFORMED: NOT_RIGHT,
    CARD_PIN_MALFORMED: NOT_RIGHT,
    CARD_IS_BANK_CARD: NOT_RIGHT,
    RELOAD_AMOUNT_MISSING: 'Entrez un montant de recharge',
    AUTO_RELOAD_AMOUNT_MISSING: NO_AUTO_RELOAD_AMOUNT,
    AUTO_RELOAD_TRIGGER_MISSING: NO_AUTO_RELOAD_AMOUNT,
    MAX_BALANCE_EXCEEDED: ({ limitCents }) => `Le solde de votre carte ne peut pas dépasser ${dollars(limitCents)}.`,
    CARD_FOR_SERVICE_RECOVERY:
      'Cette carte de courtoisie ne peut pas être ajoutée à un compte. Utilisez-la au comptoir.',
    TRANSFER_EXCEEDS_BALANCE: 'Le solde de votre carte est trop bas pour transférer ce montant.',
    CARD_INACTIVE: 'Cette carte n’est pas encore active. On peut l’activer pour vous au comptoir.',
    CARD_LOST: `Cette carte a été déclarée perdue ou volée. Veuillez joindre le service à la clientèle${phone && ` au ${phone}`}.`,
    CURRENCY_MISMATCH:
      'Les cartes étrangères ne sont pas acceptées : une carte ne fonctionne que dans sa propre devise.',
    CARD_NOT_REGISTERED: 'Cette carte n’est pas enregistrée à votre compte.',
    RELOAD_AMOUNT_INVALID: 'Montant de recharge non valide. Choisissez de 0,50 $ à 100 $.',
    CARD_REMOVED: 'Cette carte est fermée. Elle a été désactivée quand vous l’avez retirée.',
    CARD_ALREADY_REGISTERED: 'Cette carte est déjà enregistrée.',
    CARD_REGISTRATION_ERROR: 'Un problème inattendu est survenu. Veuillez réessayer.',
    DIGITAL_CARD_PROVISION_ERROR: 'Un problème est survenu de notre côté. Veuillez réessayer.',

    CARD_NOT_FOUND: 'Cette carte est introuvable.',
    CARD_FROZEN: 'Cette carte est gelée. Dégelez-la pour l’utiliser.',
    CARD_BLOCKED: 'Notre équipe de soutien a gelé cette carte. Veuillez communiquer avec nous.',
    CARD_NOT_EMPTY: 'Il reste de l’argent sur cette carte. Dépensez-le ou transférez-le, puis retirez la carte.',
    TOO_MANY_CARDS: ({ limit }) => `Un compte peut avoir ${counted(limit, 'carte')} au plus. Retirez-en d’abord une.`,
    DAILY_LOAD_LIMIT: ({ limitCents }) =>
      `Une carte peut recevoir jusqu’à ${dollars(limitCents)} par jour. Veuillez réessayer demain.`,
    AUTO_RELOAD_OVER_DAILY_LIMIT: ({ limitCents }) =>
      `Une carte peut recevoir jusqu’à ${dollars(limitCents)} par jour. Choisissez un montant plus petit.`,
    PERSON_DAILY_LIMIT: ({ limitCents }) =>
      `Une personne peut acheter jusqu’à ${dollars(limitCents)} en cadeaux et recharges par jour. Veuillez réessayer demain.`,
    INVALID_NICKNAME: `Un surnom tient sur une ligne de ${MAX_CARD_NICKNAME_CHARACTERS} caractères ou moins.`,
    INVALID_TIP: 'Entrez un pourboire d’au plus 100 $, par exemple 1,50.',
    INVALID_TRANSFER: 'Choisissez une autre carte et un montant, par exemple 5,00.',
    TRANSFERS_PAUSED: ({ hours }) =>
      `Pour protéger votre argent, les transferts sont suspendus ${counted(hours, 'heure')} après une réinitialisation du mot de passe ou un changement de courriel.`,
    AUTO_RELOAD_NEEDS_METHOD: 'Pour enregistrer la recharge automatique, choisissez un mode de paiement.',
    INSUFFICIENT_BALANCE: 'Le solde est insuffisant.',
    CARDS_ONLY: `Ce magasin n’accepte que les cartes ${product} pour les commandes à l’avance`,

    TIP_CLOSED: 'Le pourboire de cette commande ne peut plus être modifié.',
    TOO_LATE_TO_CANCEL:
      'Cette commande est déjà en préparation ou son heure de ramassage est passée : elle ne peut pas être annulée ici. On peut vous aider au comptoir.',
    EARNED_STARS_SPENT:
      'Vous avez utilisé des Étoiles que cette commande vous a values : elle ne peut pas être annulée ici. Annulez d’abord la commande qui les a utilisées, ou demandez au comptoir.',
    RELOAD_CHANGED: 'Rien n’a encore été facturé. Vérifiez le montant sur le bouton, puis appuyez.',
    REFUND_CHANGED: 'Rien n’a encore été remboursé. Vérifiez le montant sur le bouton, puis appuyez.',
    NOTHING_TO_REFUND: 'Il ne reste rien à rembourser.',
    REFUND_TOO_LARGE: 'C’est plus que ce qu’il reste à rembourser sur cette commande.',
    INVALID_REFUND: 'Choisissez des articles ou entrez un montant, par exemple 4,75.',
  }) satisfies SomeProblems
