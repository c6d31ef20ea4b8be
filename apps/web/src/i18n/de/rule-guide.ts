import type english from '../en/rule-guide.ts'
import { formats } from '../language/index.ts'

const { num } = formats('de')

export default {
  save: 'Mit diesen Regeln spielen',
  less: (field) => `Weniger: ${field}`,
  more: (field) => `Mehr: ${field}`,
  howTo: 'So geht’s',
  how: {
    throw: (dice) => `Wirf ${dice} Würfel und halte mindestens einen, der zählt.`,
    choose:
      'Wirf dann den Rest für mehr, oder sichere: Die Punkte dieses Zugs kommen zu deinen dazu.',
    bust: 'Zählt in einem Wurf nichts, ist das ein Fehlwurf, und die Punkte dieses Zugs verfallen.',
    tenkFigures:
      'WURF ist, was du gerade hältst, HAND der bisherige Zug und KONTO, was du gesichert hast.',
  },
  scoring: 'Wertung',
  oneThrow: 'Kombinationen zählen nur innerhalb eines Wurfs.',
  wins: 'Sieg',
  triple: 'Drei Gleiche: 100 × Augenzahl',
  ofAKind: { 4: 'Vier Gleiche', 5: 'Fünf Gleiche', 6: 'Sechs Gleiche' },
  groups: { game: 'Das Spiel', banking: 'Sichern', scoring: 'Wertung', six: 'Mit sechs Würfeln' },
  was: (preset, value) => `${preset}: ${value}`,
  yes: 'ja',
  no: 'nein',
  fields: {
    dice: 'Anzahl der Würfel',
    target: 'Punkte zum Sieg',
    opening: 'Punkte zum Einstieg',
    stopBelowOpening: 'Aufhören ohne Punkte erlaubt',
    minimumBank: 'Minimum zum Sichern',
    tripleOnes: 'Drei 1er',
    extraOfAKind: 'Mehr als drei Gleiche',
    fiveOfAKindWins: 'Fünf Gleiche gewinnen sofort',
    straight: 'Straße',
    fullHouseBonus: 'Bonus für Full House',
    longStraight: 'Große Straße',
    threePairs: 'Drei Paare',
    twoTriples: 'Zwei Drillinge',
    fourAndPair: 'Vierling und Paar',
    mustRollHotDice: 'Heiße Würfel muss man werfen',
    finalRound: 'Letzte Runde',
  },
  options: {
    extraOfAKind: {
      flat: 'Weitere Würfel bringen nichts',
      singles: 'Weitere 1er und 5er zählen einzeln',
      add: 'Jeder weitere zählt den Drilling noch einmal',
      double: 'Jeder weitere verdoppelt',
      fixed: '1.000, 2.000 und 3.000',
    },
  },
  hints: {
    opening: 'So viel braucht das erste Sichern.',
    stopBelowOpening: 'Vor dem Einstieg darfst du einen Zug aufgeben.',
    minimumBank: 'So viel braucht jedes Sichern.',
    mustRollHotDice: 'Kein Sichern, wenn alle Würfel gezählt haben.',
    finalRound: 'Erreicht jemand das Ziel, haben die anderen noch einen Zug.',
  },
  whenOn: {
    target: (points) => `Das Ziel sind ${num(points)} Punkte auf dem Konto.`,
    opening: (points) => `Beim ersten Sichern brauchst du mindestens ${num(points)}.`,
    minimumBank: (points) => `Zum Sichern brauchst du immer mindestens ${num(points)}.`,
    mustRollHotDice: 'Haben alle Würfel gezählt, musst du alle neu werfen und weitersammeln.',
    finalRound:
      'Erreicht jemand das Ziel, haben die anderen noch einen Zug. Das höchste Konto gewinnt.',
  },
  whenOff: {
    mustRollHotDice: 'Haben alle Würfel gezählt, darfst du alle neu werfen und weitersammeln.',
    finalRound: 'Wer das Ziel zuerst erreicht, gewinnt.',
  },
  examples: {
    fullHouseBonus: (bonus) => `Full House: ${num(bonus)} extra`,
  },
  choose: 'Regeln wählen',
  about: {
    classic: '5 Würfel · fünf Gleiche gewinnen sofort',
    tenk: '5 Würfel · Einstieg ab 500 · einfache Wertung',
    farkle: '6 Würfel · das Spiel aus der Schachtel, mit letzter Runde',
  },
  makeOwn: 'Eigene Regeln festlegen',
  editHouse: 'Ändern',
  basedOn: (preset) => `Ausgehend von ${preset}`,
  keptAtMost: (n) =>
    `Dieses Gerät merkt sich ${n} Sätze Hausregeln. Ein neuer ersetzt den letzten in dieser Liste.`,
  range: (min, max) => `${num(min)} bis ${num(max)}`,
  faults: {
    unreadable: 'Das ist keine Punktzahl. Gib sie in Ziffern ein.',
    range: (min, max) => `Erlaubt sind ${num(min)} bis ${num(max)}.`,
    step: (step) => `Punkte gehen in Schritten von ${num(step)}.`,
  },
  use: (points) => `${num(points)} nehmen`,
  turnOff: 'Ausschalten',
} satisfies typeof english
