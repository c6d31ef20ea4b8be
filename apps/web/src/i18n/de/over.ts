import type english from '../en/over.ts'
import { formats } from '../language/index.ts'

const { num, count } = formats('de')

export default {
  over: {
    inTurns: (score, turns) => `${num(score)} in ${count(turns, 'Zug', 'Zügen')}`,
    standings: 'Endstand',
    rematch: 'Revanche',
    points: (score) => count(score, 'Punkt', 'Punkte'),
  },
  scoreSheet: {
    turn: 'Runde',
    total: 'Summe',
    ended: { stop: 'aufgehört', bust: 'Fehlwurf', winningThrow: 'fünf Gleiche' },
    noTurns: 'Noch ist kein Zug gespielt.',
    loading: 'Die früheren Züge werden geladen …',
    earlier: 'Frühere Runden zeigen',
    more: 'Mehr Namen',
    before: 'Spalten links',
    after: 'Spalten rechts',
    tookOver: 'übernommen',
    penalty: (points) => `Strafe −${num(points)}`,
  },
} satisfies typeof english
