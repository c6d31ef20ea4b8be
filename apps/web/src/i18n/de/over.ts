import type english from '../en/over.ts'
import { formats } from '../language.ts'

const { num, count } = formats('de')

export default {
  over: {
    inTurns: (score, turns) => `${num(score)} in ${count(turns, 'Zug', 'Zügen')}`,
    away: 'war weg',
    noWin: (name) => `Er hat die meisten Züge für ${name} gespielt, also gewinnt niemand.`,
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
  night: {
    round: (n) => `Runde ${n}`,
    starts: 'Das Spiel beginnt, wenn alle da sind, spätestens nach einer Minute.',
    onward: 'Zum Clubabend',
    inSeconds: (n) => `von selbst in ${n} s`,
    stay: 'Hier bleiben',
    elsewhere: 'Du hast an diesem Tisch keinen Platz.',
  },
  daily: {
    turn: (n) => `Zug ${num(n)}`,
    quit: {
      title: 'Das Spiel des Tages aufgeben?',
      detail: 'Es endet ohne Ergebnis und lässt sich nicht neu beginnen.',
      yes: 'Aufgeben',
    },
  },
} satisfies typeof english
