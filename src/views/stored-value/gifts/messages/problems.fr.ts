import { MAX_MESSAGE_CHARACTERS, MAX_RECIPIENTS } from '#model/gift'
import type { Brand } from '#views/messages/brand'
import { dollars } from '#views/messages/grammar.fr'
import type { SomeProblems } from '#views/messages/index'

export const giftProblems = ({ product }: Brand) =>
  ({
    GIFT_DUPLICATE_RECIPIENT:
      'Chaque destinataire doit avoir sa propre adresse courriel. Seule la vôtre peut servir plus d’une fois.',
    GIFT_AMOUNT_INVALID: ({ leastCents, mostCents }) =>
      `Entrez un montant entre ${dollars(leastCents)} et ${dollars(mostCents)}.`,
    GIFT_MESSAGE_INVALID: `Écrivez un message de ${MAX_MESSAGE_CHARACTERS} caractères ou moins.`,
    GIFT_DATE_INVALID: 'Choisissez une date et une heure dans les 12 prochains mois.',
    GIFT_SENDER_INVALID: 'Entrez votre nom et une adresse courriel valide.',
    GIFT_RECIPIENT_INVALID: 'Envoi impossible. Vérifiez les coordonnées du destinataire.',
    GIFT_RECIPIENT_COUNT: `Un cadeau peut avoir de 1 à ${MAX_RECIPIENTS} destinataires.`,
    GIFT_ART_RETIRED: 'Ce motif n’est plus offert. Rien n’a été débité.',
    GIFT_NEEDS_PAYMENT: 'Choisissez un mode de paiement.',
    GIFT_PAID_BY_CARD: `Une carte ${product} ne peut pas payer un cadeau. Veuillez choisir un autre mode de paiement.`,
    GIFT_GROUP_WALLET:
      'PayPal et Venmo ne peuvent pas payer un cadeau de groupe. Utilisez une carte de crédit ou de débit.',
    GIFT_FORM_CHANGED: 'Ce cadeau a été modifié dans un autre onglet, alors rien n’a été débité. Veuillez le vérifier.',
    GIFT_NOT_FOUND: 'Nous n’avons pas trouvé la carte que vous cherchez.',
    GIFT_CLAIMED: 'Ce cadeau a déjà été ajouté à un compte.',
    GIFT_VOID: 'Ce cadeau a été annulé et ne peut plus être utilisé.',
    GIFT_IN_USE: 'Ce cadeau a été réclamé, utilisé ou annulé : il ne peut pas être renvoyé.',
  }) satisfies SomeProblems
