import type english from '../en/over.ts'
import { formats } from '../language/index.ts'

const { num, count } = formats('de')

export default {
  over: {
    inTurns: (score, turns) => `${num(score)} in ${count(turns, 'Zug', 'Zügen')}`,
    standings: 'Endstand',
    rematch: 'Revanche',
  },
} satisfies typeof english
