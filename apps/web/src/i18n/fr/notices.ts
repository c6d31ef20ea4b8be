import type english from '../en/notices.ts'
import { formats } from '../language.ts'

const { num } = formats('fr')

export default {
  latecomer: (name) => `${name} attend pour jouer.`,
  later: 'Partie suivante',
  stalled: (name) => `${name} n’a pas joué depuis un moment.`,
  missed: (name) => `${name} a manqué un tour.`,
  wait: 'Pas encore',
  callStandIn: 'Faire jouer un robot',
  takeBack: 'Reprendre ma place',
  allow: 'Accepter',
  refuse: 'Refuser',
  asking: (name) => `Vous avez demandé la place de ${name}. En attente d’un accord.`,
  withdraw: 'Annuler',
  title: 'Avis',
  ok: 'OK',
  leaveIt: 'Laisser',
  request: (name) => `Un autre appareil demande la place de ${name}.`,
  givesOwnSeat: 'Si vous acceptez, vous perdez cette place et son score.',
  givesSeat: (name) =>
    `Le demandeur aura la place et son score. N’acceptez que si vous savez que c’est ${name}.`,
  givesHost: 'Le rôle d’hôte part avec la place.',
  unanswerable: (name) =>
    `Vous avez demandé la place de ${name}, mais personne qui puisse accepter n’est connecté. Demandez-leur d’ouvrir la table.`,
  onlyHolder: (name) => `Seul le navigateur qui a la place de ${name} peut la céder.`,
  waysBack: 'S’il est perdu, il reste une clé, votre lien de secours ou une nouvelle partie.',
  enterKey: 'Saisir une clé',
  newGame: 'Nouvelle partie',
  askingHolder: (name) =>
    `Vous avez demandé la place de ${name}. Elle est ouverte sur un autre appareil, qui seul peut accepter.`,
  refused: (name) => `Votre demande pour la place de ${name} a été refusée.`,
  requestLapsed: (name) =>
    `La place de ${name}, que vous demandiez, a été rendue ou donnée à quelqu’un d’autre.`,
  lostSeat: (name) =>
    `La place de ${name} a été donnée à un autre appareil. Vous avez un jour pour la reprendre.`,
  seatMoved: (name) => `La place de ${name} est passée sur un autre appareil.`,
  seatGone: (name) => `${name} n’a plus de place à cette table.`,
  removed: 'L’hôte vous a retiré de cette table. Vous pouvez encore regarder.',
  tooLate: {
    roll: 'Votre lancer est arrivé trop tard et n’a pas compté.',
    bank: 'Votre encaissement est arrivé trop tard et n’a pas compté.',
  },
  botBanked: (name, points) => `Un robot a joué pour ${name} et encaissé ${num(points)}.`,
  botLost: (name, points) => `Un robot a joué pour ${name}, a raté et perdu ${num(points)}.`,
  botScoredNothing: (name) => `Un robot a joué pour ${name} sans marquer.`,
  botWon: (name) => `Un robot a joué pour ${name} et réussi le lancer gagnant.`,
  botTurns: (name, turns, points) =>
    `Un robot a joué ${num(turns)} tours pour ${name} et encaissé ${num(points)} en tout.`,
  botPenalties: (points) => `Les pénalités ont retiré ${num(points)} du score.`,
  more: (n) => `+${num(n)} de plus`,
  soFar: (points) => `Déjà encaissé\u00a0: ${num(points)}.`,
  lostSeatForGame: (name) =>
    `La place de ${name} a été donnée à un autre appareil. Vous pouvez la reprendre jusqu’à la fin de la partie.`,
} satisfies typeof english
