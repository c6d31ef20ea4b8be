import type english from '../en/over.ts'
import { formats } from '../language/index.ts'

const { num, count } = formats('es')

export default {
  over: {
    inTurns: (score, turns) => `${num(score)} en ${count(turns, 'turno', 'turnos')}`,
    standings: 'Clasificación',
    rematch: 'Revancha',
  },
} satisfies typeof english
