import { formats } from '../../../i18n/language.ts'
import type english from './en.ts'

const { num, count } = formats('de')

export default {
  start: 'Das Spiel',
  improve: 'Besser spielen',
  otherRules: 'Andere Regeln',
  rows: {
    lesson: { title: 'So wird gespielt', note: 'Lerne es beim Spielen, in wenigen Zügen' },
    rules: { title: 'Die Regeln', note: 'Was zählt und wie ein Zug abläuft' },
    fair: { title: 'Sind die Würfel fair?', note: 'Wie dein Browser jeden Wurf prüft' },
    chart: {
      title: 'Würfeln oder sichern?',
      note: 'Eine Tabelle für deine Regeln, zum Ausdrucken',
    },
    puzzles: { title: 'Rätsel', note: 'Finde die beste Entscheidung' },
    analysis: { title: 'Analyse', note: 'Stell eine Lage ein und sieh jede Wahl bewertet' },
  },
  chart: {
    how: 'Behalte deine Würfel und such die Zeile mit denen, die du dann werfen würdest. Sichere, sobald der Zug so viele Punkte hat. Mit weniger würfelst du weiter.',
    dice: 'Zu werfen',
    bankFrom: 'Sichern ab',
    behind: 'Weit hinten',
    ahead: 'Weit vorn',
    count: (dice) => count(dice, 'Würfel', 'Würfel'),
    risk: (share) => `${share} Risiko`,
    roll: 'Weiter',
    assumes: 'Was das voraussetzt',
    forPoints:
      'Die große Zahl bringt die meisten Punkte pro Zug, wenn du auch danach die besten Würfel behältst. „Weiter“ heißt: würfeln, bis du das Ziel sichern kannst.',
    byScores: (low, high) =>
      `Weit hinten heißt ${num(low)} gegen ${num(high)} bei einem Gegner, weit vorn umgekehrt. Diese Zahlen spielen auf Sieg und sind geschätzt.`,
    opening: (points) => `Du hast schon Punkte. Zum ersten Sichern brauchst du ${num(points)}.`,
    sets: 'Kein Pasch von dir wartet darauf, ergänzt oder bestätigt zu werden.',
    leftOut: 'Die große Zahl lässt Strafen und das Übernehmen außer Acht.',
    ending:
      'Gegen Ende zählt der Spielstand mehr als diese Tabelle. Würfle weiter, wenn ein Gegner kurz vor dem Sieg steht.',
    print: 'Drucken',
  },
} satisfies typeof english
