import { formats } from '../language/index.ts'

const { num, count } = formats('en')

export default {
  over: {
    inTurns: (score: number, turns: number) => `${num(score)} in ${count(turns, 'turn', 'turns')}`,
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
}
