import type { Messages } from './en.ts'

export default {
  home: {
    description:
      'Jouez au Farkle en ligne, le jeu de dés du Dix mille\u00a0: avec jusqu’à neuf amis ou contre l’ordinateur. Gratuit, sans compte ni publicité.',
    needsScript: 'Il faut JavaScript pour lancer les dés, mais pas pour lire les règles.',
  },
  all: {
    title: 'Règles du Farkle et de ses variantes',
    description:
      'Le Farkle, ou Dix mille, se joue de bien des façons. Voici les règles de chacune, avec son tableau des points.',
  },
  rules: {
    heading: (name) => `${name}\u00a0: les règles`,
    title: (name) => `${name}\u00a0: règles et points · jeu de dés 10\u00a0000`,
    description: (name, summary) =>
      `${name}\u00a0: règles du jeu et tableau des points. ${summary}. Apprenez, puis jouez au Farkle en ligne, gratuitement.`,
    others: 'Autres variantes',
  },
  about: 'Qui gère ce serveur',
} satisfies Messages
