import type { SomeProblems } from './index.js'

export const requestProblems = {
  NOT_FOUND: 'Il n’y a rien à cette adresse.',
  INVALID_REQUEST: ({ detail }) => `La requête n’est pas valide : ${detail}`,
  TOO_LARGE: 'C’est trop volumineux. La limite est de 10 Mo pour une image et de 1 Mo pour le reste.',
  TOO_MANY_REQUESTS: 'Ça fait beaucoup de demandes à la fois. Attendez une minute, puis réessayez.',
  CROSS_SITE_REQUEST: 'Cette demande provenait d’un autre site, alors nous l’avons ignorée.',
  SIGN_IN_REQUIRED: 'Connectez-vous d’abord.',
  MEMBER_CHANGED: 'Quelqu’un d’autre s’est connecté depuis l’ouverture de cette page, alors rien n’a été fait.',
  FORBIDDEN: 'Votre compte ne permet pas de faire cela.',
  ACCOUNT_FROZEN: 'Ce compte est gelé. Veuillez communiquer avec nous.',
  INVALID_CREDENTIALS: 'Le courriel ou le mot de passe n’est pas valide. Veuillez réessayer.',
  REQUEST_CONFLICT: 'Cette demande a déjà été envoyée avec d’autres détails. Rien de plus n’a été débité.',
  UNEXPECTED_ERROR: 'Un problème est survenu de notre côté. Veuillez réessayer.',
  OVERLOADED: 'Nous sommes très occupés en ce moment. Réessayez dans quelques secondes.',
  TEMPORARILY_UNAVAILABLE:
    'Nos dossiers sont inaccessibles pour le moment. Réessayez dans un instant : rien ne sera débité deux fois.',
} satisfies SomeProblems
