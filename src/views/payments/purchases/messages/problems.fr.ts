import type { Brand } from '#views/messages/brand'
import type { SomeProblems } from '#views/messages/index'

const METHOD_PROBLEM = 'Un problème est survenu avec votre mode de paiement.'
const WALLET_PROBLEM =
  'PayPal ou Venmo a eu un problème, et rien n’a été débité. Veuillez choisir un autre mode de paiement.'

export const paymentProblems = ({ phone }: Brand) =>
  ({
    CHECKOUT_CLOSED: 'Le paiement en ligne est fermé pour le moment. Vous pouvez toujours commander au comptoir.',
    NO_PAYMENT_METHOD: 'Aucun mode de paiement n’est sélectionné. Choisissez-en un pour commander.',
    TENDER_NOT_ACCEPTED: 'Sans compte, vous pouvez payer par carte de crédit ou de débit.',
    TENDER_MISMATCH: 'Le paiement ne correspond pas au prix de la commande.',
    TIP_NOT_ALLOWED: 'Le pourboire n’est pas encore offert avec ce mode de paiement',
    PAYMENT_TOKEN_EXPIRED:
      'Par sécurité, les données de carte ne sont conservées que quelques minutes. Rien n’a été débité.',
    PAYMENT_TOKEN_MISSING: 'Nous n’avons pas reçu les données de votre carte. Veuillez les entrer de nouveau.',
    PAYMENT_ABANDONED: 'Le paiement n’a pas été terminé à temps, alors rien n’a été débité. Veuillez réessayer.',
    TOO_MANY_UNFINISHED_PAYMENTS:
      'Deux de vos commandes planifiées attendent encore votre banque, et rien n’a été débité pour celle-ci. Terminez-en une d’abord, ou payez autrement.',
    PAYMENT_TOO_LATE:
      'Le paiement n’a pas été confirmé à temps et la commande n’a pas été passée. Tout montant prélevé est remboursé en entier.',
    MERCHANT_REFUSED:
      'Nous ne pouvons pas accepter les cartes bancaires pour le moment. Le problème vient de nous, pas de votre carte, et rien n’a été débité. Réessayez plus tard ou payez autrement.',
    PAYMENT_METHOD_BLOCKED:
      'Ce mode de paiement ne peut pas être utilisé ici, car un de ses paiements a été contesté. Veuillez en choisir un autre.',
    PAYMENT_PENDING: 'Nous confirmons encore le paiement. Renvoyez la même demande pour en connaître l’issue.',
    PAYMENT_METHOD_NOT_FOUND: 'Ce mode de paiement est introuvable. Veuillez en choisir un autre.',
    PAYMENT_OPTION_OFF: 'Ce type de mode de paiement ne peut pas être ajouté ici.',
    PROVIDER_UNAVAILABLE: 'Notre fournisseur de paiement est injoignable, et rien n’a été débité. Veuillez réessayer.',
    AMOUNT_TOO_SMALL: 'Une carte bancaire ne peut pas payer moins de 0,50 $. Ajoutez un article ou payez autrement.',
    TOO_MANY_PAYMENT_METHODS: ({ max }) => `Vous pouvez garder ${max} modes de paiement. Retirez-en d’abord un.`,
    TOO_MANY_ADDRESSES: ({ max }) => `Vous pouvez garder ${max} adresses. Retirez-en d’abord une.`,
    ADDRESS_NOT_FOUND: 'Cette adresse de facturation est introuvable.',
    BILLING_ADDRESS_REFUSED:
      'L’adresse de facturation ne correspond pas à celle que connaît votre banque. Rien n’a été débité.',
    '121035': 'Il y a un problème avec votre carte. Veuillez communiquer avec votre banque.',
    '121043': METHOD_PROBLEM,
    '121044': 'Cette carte de crédit ou de débit est peut-être expirée.',
    '121045': `${METHOD_PROBLEM} Vérifiez le numéro de la carte.`,
    '121046': `${METHOD_PROBLEM} Vérifiez la date d’expiration de la carte.`,
    '121048': 'Votre carte a été refusée, et rien n’a été débité. Veuillez choisir un autre mode de paiement.',
    '121059': WALLET_PROBLEM,
    '121060': 'Ce compte PayPal ou Venmo n’est plus lié. Liez-le de nouveau ou choisissez un autre mode de paiement.',
    '121061': 'PayPal ou Venmo n’a pas reçu votre approbation. Réessayez ou choisissez un autre mode de paiement.',
    '121062': `Par sécurité, nous avons bloqué cette demande. Veuillez joindre le service à la clientèle${phone && ` au ${phone}`}.`,
    '121063': 'Nous avons déjà reçu votre demande, merci!',
    '121065': `${METHOD_PROBLEM} Cette carte ne permet pas ce type d’achat.`,
    '121066': `${METHOD_PROBLEM} Cette carte ne permet pas de payer dans cette devise.`,
    '121067': WALLET_PROBLEM,
    '121068': `${METHOD_PROBLEM} La banque ne reconnaît pas le compte de cette carte.`,
    '121069': 'Le réseau de votre carte a eu un problème, et rien n’a été débité. Veuillez réessayer.',
    '121070': `${METHOD_PROBLEM} Cette carte a atteint sa limite.`,
    '121071': WALLET_PROBLEM,
    '121072': WALLET_PROBLEM,
    '121075': 'Un problème inattendu est survenu, et rien n’a été débité. Veuillez réessayer.',
    '121076': `${METHOD_PROBLEM} La banque n’autorise pas ce paiement.`,
  }) satisfies SomeProblems
