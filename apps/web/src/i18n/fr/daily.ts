import type english from '../en/daily.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('fr')

export default {
  title: 'La partie du jour',
  today: 'La partie d’aujourd’hui',
  start: {
    aim: (target) => `Atteignez ${num(target)}`,
    aimHow: 'En aussi peu de tours que possible',
    sameDice: 'Les mêmes dés pour tous',
    sameDiceWhy: 'Vos choix font la différence',
    once: 'Un essai, d’environ trois minutes',
    onceWhy: 'Demain, il y a une nouvelle partie',
    learn: 'Vous débutez\u00a0? Comment jouer',
    play: 'Jouer',
  },
  noDate: 'Cette adresse ne contient pas de date valable.',
  notPlayed: 'Vous n’avez pas de partie ce jour-là.',
  wrongClock:
    'Le serveur n’a pas de partie pour cette date. Vérifiez la date et l’heure de cet appareil.',
  turns: (n) => count(n, 'tour', 'tours'),
  unfinished: 'Pas terminée',
  reached: (score, target) => `Vous aviez ${num(score)} sur ${num(target)}.`,
  perfect: (n) => `Avec ces dés, le jeu parfait a pris ${count(n, 'tour', 'tours')}`,
  beatPerfect: (n) => `${count(n, 'tour', 'tours')} de moins que le jeu parfait\u00a0!`,
  asPerfect: 'Aussi peu de tours que le jeu parfait\u00a0!',
  everyone: {
    title: 'Les tours de tout le monde',
    first: 'Personne n’a fini avant vous',
    finished: (n) => `${count(n, 'joueur a', 'joueurs ont')} fini`,
    unbeaten: (n) => `Sur ${num(n)} joueurs, personne n’a fait mieux`,
    betterThan: (share, n) => `Mieux que ${percent(share)} des ${num(n)} autres`,
    orMore: (n) => `${num(n)} tours ou plus`,
    bar: (turns, n) => `${turns}\u00a0: ${count(n, 'joueur', 'joueurs')}`,
    withYou: '(dont vous)',
  },
  week: {
    title: 'Votre semaine',
    none: 'pas de résultat',
    isBest: 'C’est votre record.',
    best: (n, day) => `Votre record\u00a0: ${count(n, 'tour', 'tours')}, le ${day}`,
  },
  workingOut: 'Le jeu parfait essaie ces dés…',
  reviewing: 'Examen de vos choix…',
  noRecord: 'Le serveur ne garde plus les coups de cette partie.',
  accuracy: (share) => `${percent(share)} de précision`,
  grades: {
    title: 'Vos choix, tour par tour',
    best: 'meilleurs choix',
    slip: 'petit écart',
    costly: 'coûteux',
  },
  costliest: {
    title: 'Votre choix le plus coûteux',
    rolled: (turn, kept) => `Tour ${turn}\u00a0: vous avez gardé ${kept} et relancé.`,
    banked: (turn, kept) => `Tour ${turn}\u00a0: vous avez gardé ${kept} et encaissé.`,
    cost: (turns) => `En moyenne, cela coûte ${count(turns, 'tour', 'tours')}.`,
    tryAgain: 'Réessayer',
  },
  ownResult: 'Votre résultat',
  nobodyYet: 'Personne n’a encore joué ici',
  nobodyElse: 'Personne d’autre dans ce club n’a de résultat pour ce jour.',
  clubsFailed: 'Les résultats de vos clubs n’ont pas pu être chargés.',
  review: 'Revoir toute la partie',
  checkedTomorrow: 'Les dés seront vérifiés demain, quand la journée sera finie partout.',
  sealed: {
    title: 'Pas avant demain',
    why: 'C’est une partie du jour, et d’autres peuvent encore jouer ses dés. Tant que la journée n’est pas finie partout, seule la personne qui l’a jouée peut la voir.',
  },
  share: 'Partager',
  copied: 'Votre résultat est copié. Il ne dévoile aucun dé.',
} satisfies typeof english
