import type english from '../en/slow.ts'
import { formats } from '../language.ts'

const { num } = formats('fr')

export default {
  pace: 'Rythme',
  live: 'En direct',
  slow: 'Sur plusieurs jours',
  liveHint: 'Tout le monde joue en même temps.',
  slowHint: 'Chacun joue son tour quand il le peut.',
  turnTime: 'Temps par tour',
  turnTimeHint: 'Passé ce délai, un robot joue ce seul tour.',
  noLimit: 'Sans limite',
  takes: (turns, time) =>
    `Environ ${num(turns)} tours chacun : ${time} si chacun joue une fois par jour.`,
  atWorst: (time) => `Si chaque tour prend tout son temps : ${time}.`,
  lower: (target) => `Jouer plutôt en ${num(target)}`,
  left: (time) => `encore ${time}`,
  resting: 'en pause',
  restsUntil: (day) => `en pause, se termine le ${day}`,
  endsOn: (day) => `se termine le ${day} si personne ne joue`,
  restingWhy: 'Tout le monde a manqué son dernier tour. La partie attend que quelqu’un revienne.',
  missed: 'tour manqué',
  mayLeave: 'Vous pouvez fermer cette page. La partie attend.',
  next: 'Partie suivante',
  nextAt: (table) => `À vous : ${table}`,
  nextFailed: 'Impossible de consulter vos autres parties.',
  nudge: (name) => `Relancer ${name}`,
  nudgeWhy: (name) => `Les alertes n’arrivent pas à ${name}. Envoyez ceci avec votre messagerie.`,
  nudgeText: (name) => `${name}, à toi de jouer dans notre partie de 10 000 !`,
  share: 'Partager le message',
  copy: 'Copier le message',
  copied: 'Message copié.',
  copyByHand: 'Le message est sélectionné : copiez-le.',
  meanwhile: 'Pendant votre absence',
  lastGame: (result: string) => `Dernière partie : ${result}`,
  lastGameOver: 'La dernière partie est terminée',
  byBot: 'joué par un robot',
} satisfies typeof english
