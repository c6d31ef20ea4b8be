import type english from '../en/over.ts'
import { formats } from '../language/index.ts'

const { num, count } = formats('fr')

export default {
  over: {
    inTurns: (score, turns) => `${num(score)} en ${count(turns, 'tour', 'tours')}`,
    standings: 'Classement',
    rematch: 'Revanche',
  },
} satisfies typeof english
