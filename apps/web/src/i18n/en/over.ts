import { formats } from '../language/index.ts'

const { num, count } = formats('en')

export default {
  over: {
    inTurns: (score: number, turns: number) => `${num(score)} in ${count(turns, 'turn', 'turns')}`,
    standings: 'Standings',
    rematch: 'Rematch',
  },
}
