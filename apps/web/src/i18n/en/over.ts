import { formats } from '../language.ts'

const { num, count } = formats('en')

export default {
  over: {
    inTurns: (score: number, turns: number) => `${num(score)} in ${count(turns, 'turn', 'turns')}`,
    away: 'was away',
    noWin: (name: string) => `It played most of ${name}’s turns, so this is nobody’s win.`,
    standings: 'Standings',
    rematch: 'Rematch',
    points: (score: number) => count(score, 'point', 'points'),
  },
  scoreSheet: {
    turn: 'Turn',
    total: 'Total',
    ended: { stop: 'stopped', bust: 'bust', winningThrow: 'five of a kind' },
    noTurns: 'No turn has been played yet.',
    loading: 'Fetching the earlier turns…',
    earlier: 'Show earlier turns',
    more: 'More players',
    before: 'Players to the left',
    after: 'Players to the right',
    tookOver: 'took over',
    penalty: (points: number) => `penalty −${num(points)}`,
  },
  night: {
    round: (n: number) => `Round ${n}`,
    starts: 'The game starts when everyone is here, or after a minute.',
    onward: 'To the club night',
    inSeconds: (n: number) => `by itself in ${n} s`,
    stay: 'Stay here',
    elsewhere: 'You have no seat at this table.',
  },
  daily: {
    turn: (n: number) => `Turn ${num(n)}`,
    quit: {
      title: 'Give up today’s game?',
      detail: 'It ends with no result, and cannot be started again.',
      yes: 'Give up',
    },
  },
}
