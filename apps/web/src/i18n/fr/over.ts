import type english from '../en/over.ts'
import { formats } from '../language.ts'

const { num, count } = formats('fr')

export default {
  over: {
    inTurns: (score, turns) => `${num(score)} en ${count(turns, 'tour', 'tours')}`,
    away: 'absence',
    noWin: (name) => `Il a joué la plupart des tours de ${name}, donc personne ne gagne.`,
    standings: 'Classement',
    rematch: 'Revanche',
    points: (score) => count(score, 'point', 'points'),
  },
  scoreSheet: {
    turn: 'Tour',
    total: 'Total',
    ended: { stop: 'arrêt', bust: 'raté', winningThrow: 'cinq pareils' },
    noTurns: 'Aucun tour n’a encore été joué.',
    loading: 'Chargement des tours précédents…',
    earlier: 'Voir les tours précédents',
    more: 'Autres joueurs',
    before: 'Joueurs à gauche',
    after: 'Joueurs à droite',
    tookOver: 'reprise',
    penalty: (points) => `pénalité −${num(points)}`,
  },
  night: {
    round: (n) => `Manche ${n}`,
    starts: 'La partie commence quand tout le monde est là, ou au bout d’une minute.',
    onward: 'Vers la soirée du club',
    inSeconds: (n) => `automatiquement dans ${n} s`,
    stay: 'Rester ici',
    elsewhere: 'Vous n’avez pas de place à cette table.',
  },
  daily: {
    turn: (n) => `Tour ${num(n)}`,
    quit: {
      title: 'Abandonner la partie du jour ?',
      detail: 'Elle se termine sans résultat, et ne peut pas être recommencée.',
      yes: 'Abandonner',
    },
  },
} satisfies typeof english
