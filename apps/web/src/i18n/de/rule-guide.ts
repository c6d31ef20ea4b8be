import type english from '../en/rule-guide.ts'
import { formats } from '../language.ts'

const { num, count } = formats('de')

export default {
  save: 'Mit diesen Regeln spielen',
  less: (field) => `Weniger: ${field}`,
  more: (field) => `Mehr: ${field}`,
  howTo: 'So geht’s',
  how: {
    throw: (dice) => `Wirf ${dice} Würfel und behalte mindestens einen, der zählt.`,
    choose:
      'Wirf dann den Rest für mehr, oder sichere: Die Punkte dieses Zugs kommen zu deinen dazu.',
    bust: 'Zählt in einem Wurf nichts, ist das ein Fehlwurf, und die Punkte dieses Zugs verfallen.',
    oneThrow: 'Kombinationen zählen nur innerhalb eines Wurfs.',
    tenkFigures:
      'WURF ist, was du gerade hältst, HAND der bisherige Zug und KONTO, was du gesichert hast.',
  },
  scoring: 'Wertung',
  wins: 'Sieg',
  triple: 'Drei Gleiche: 100 × Augenzahl',
  ofAKind: { 4: 'Vier Gleiche', 5: 'Fünf Gleiche', 6: 'Sechs Gleiche' },
  groups: {
    game: 'Das Spiel',
    banking: 'Sichern',
    scoring: 'Wertung',
    six: 'Mit sechs Würfeln',
    penalties: 'Strafen',
  },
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
    highStraight: 'Hohe Straße',
    fullHouse: 'Full House, fester Wert',
    fourOfAKind: 'Vier Gleiche',
    fiveOfAKind: 'Fünf Gleiche',
    sixOfAKind: 'Sechs Gleiche',
    noScore: 'Punkte, wenn nichts zählt',
    lastPair: 'Ein letztes Paar rettet den Zug',
    addToSets: 'An einen Pasch anlegen',
    confirmSets: 'Pasch muss bestätigt werden',
    exactFinish: 'Das Ziel genau treffen',
    equalTurns: 'Gleich viele Züge für alle',
    bustPenalty: 'Dritter Fehlwurf in Folge',
    blankPenalty: 'Fehlwurf mit allen Würfeln',
    takeOver: 'Übrige Würfel übernehmen',
  },
  options: {
    extraOfAKind: {
      flat: 'Weitere Würfel bringen nichts',
      singles: 'Weitere 1er und 5er zählen einzeln',
      add: 'Jeder weitere zählt den Drilling noch einmal',
      double: 'Jeder weitere Würfel verdoppelt',
      fixed: 'Jeder Pasch hat einen festen Wert',
      thousand: 'Jeder weitere bringt 1.000 dazu',
    },
  },
  hints: {
    opening: 'So viel braucht das erste Sichern.',
    stopBelowOpening: 'Vor dem Einstieg darfst du einen Zug aufgeben.',
    minimumBank: 'So viel braucht jedes Sichern.',
    mustRollHotDice: 'Kein Sichern, wenn alle Würfel gezählt haben.',
    finalRound: 'Erreicht jemand das Ziel, haben die anderen noch einen Zug.',
    highStraight: 'Ist sie aus, zählen diese Würfel wie jede Straße.',
    fullHouse: 'Es zählt dieser Wert oder der Bonus, je nachdem, was mehr bringt.',
    noScore:
      'Ein Wurf mit allen Würfeln, in dem nichts zählt, bringt so viel, und du wirfst alle neu.',
    lastPair: 'Sind die letzten zwei Würfel gleich, darfst du alle neu werfen.',
    addToSets:
      'Nach drei Gleichen zählt diese Augenzahl auch in späteren Würfen, sofern der Pasch dadurch mehr wert wird.',
    confirmSets: 'Behältst du mehr als einzelne 1er und 5er, musst du weiterwerfen.',
    exactFinish: 'Würfel, mit denen du darüber kämst, darfst du nicht behalten.',
    equalTurns: 'Nur die laufende Runde wird zu Ende gespielt.',
    bustPenalty: 'Er kostet so viele Punkte.',
    blankPenalty: 'Er kostet so viele Punkte.',
    takeOver: 'Nach dem Sichern darf der Nächste mit diesen Punkten weitermachen.',
  },
  whenOn: {
    target: (points) => `Das Ziel sind ${num(points)} Punkte auf dem Konto.`,
    opening: (points) => `Beim ersten Sichern brauchst du mindestens ${num(points)}.`,
    minimumBank: (points) => `Zum Sichern brauchst du immer mindestens ${num(points)}.`,
    mustRollHotDice: 'Haben alle Würfel gezählt, musst du alle neu werfen und weitersammeln.',
    finalRound:
      'Erreicht jemand das Ziel, haben die anderen noch einen Zug. Das höchste Konto gewinnt.',
    exactFinish:
      'Wer das Ziel zuerst genau trifft, gewinnt. Würfel, mit denen du darüber kämst, darfst du nicht behalten; bleibt nichts anderes, ist es ein Fehlwurf.',
    equalTurns: 'Diesen letzten Zug bekommt nur, wer in dieser Runde noch nicht dran war.',
    confirmSets:
      'Behältst du drei Gleiche oder eine andere Kombination, musst du vor dem Sichern noch einmal werfen.',
    takeOver:
      'Nach dem Sichern darf der Nächste, wenn er schon Punkte hat, diese Punkte übernehmen und die übrigen Würfel werfen. Wer gesichert hat, behält sie trotzdem.',
    noScore: (points) =>
      `Wirfst du alle Würfel und nichts zählt, darfst du alle für ${num(points)} behalten.`,
    lastPair:
      'Wirfst du nur zwei Würfel und sie sind gleich, darfst du beide behalten und alle neu werfen.',
    addToSets:
      'Behältst du drei Gleiche, kannst du diese Augenzahl aus späteren Würfen anlegen, als wäre sie mitgeworfen. Bringt das nichts, zählt sie wie jeder andere Würfel.',
    bustPenalty: (points) => `Dein dritter Fehlwurf in Folge kostet dich ${num(points)} Punkte.`,
    blankPenalty: (points) =>
      `Wirfst du alle Würfel und nichts zählt, kostet dich das ${num(points)} Punkte.`,
  },
  whenOff: {
    mustRollHotDice: 'Haben alle Würfel gezählt, darfst du alle neu werfen und weitersammeln.',
    finalRound: 'Wer das Ziel zuerst erreicht, gewinnt.',
  },
  examples: {
    fullHouseBonus: (bonus) => `Full House: ${num(bonus)} extra`,
    fullHouse: 'Full House',
  },
  choose: 'Regeln wählen',
  about: {
    classic: '5 Würfel · fünf Gleiche gewinnen sofort',
    tenk: '5 Würfel · Einstieg ab 500',
    farkle: '6 Würfel · das Spiel aus der Schachtel, mit letzter Runde',
    zilch: '6 Würfel · der dritte Fehlwurf in Folge kostet 500',
    tavern: '6 Würfel · ein schnelles Spiel bis 4.000',
    greed: '6 Würfel · übernimm die übrigen Würfel',
    zehntausend: '6 Würfel · ein Pasch muss bestätigt werden',
    dixMille: '5 Würfel · triff 10.000 genau',
  },
  makeOwn: 'Eigene Regeln festlegen',
  editHouse: 'Ändern',
  basedOn: (preset) => `Ausgehend von ${preset}`,
  unreadable: 'Dieser Browser hat auch Hausregeln, die diese Version des Spiels nicht lesen kann.',
  forgetUnreadable: {
    title: 'Löschen, was nicht lesbar ist?',
    detail:
      'Eine spätere Version des Spiels könnte es lesen. Das lässt sich nicht rückgängig machen.',
    yes: 'Löschen',
  },
  notSaved:
    'Dieser Browser kann die Regeln nicht speichern, beim Neuladen sind sie weg. Sein Speicher ist vielleicht voll oder blockiert.',
  range: (min, max) => `${num(min)} bis ${num(max)}`,
  faults: {
    unreadable: 'Das ist keine Punktzahl. Gib sie in Ziffern ein.',
    range: (min, max) => `Erlaubt sind ${num(min)} bis ${num(max)}.`,
    step: (step) => `Punkte gehen in Schritten von ${num(step)}.`,
  },
  use: (points) => `${num(points)} nehmen`,
  turnOff: 'Ausschalten',
  name: 'Name, wenn du magst',
  nameTooLong: (n) => `Dieser Name darf bis zu ${n} Zeichen haben.`,
  rare: 'Weitere Regeln',
  forget: {
    title: 'Diese Hausregeln löschen?',
    detail: 'Dieses Gerät bietet sie dann nicht mehr an.',
    yes: 'Löschen',
  },
  length: {
    about: (n) => `Ein Spiel dauert etwa ${count(n, 'Zug', 'Züge')} pro Person.`,
    endless: 'Ein Spiel dauert so 100 Züge pro Person oder mehr, und endet vielleicht kaum je.',
  },
  link: {
    send: 'Schicke einen Link, der einen Tisch mit diesen Regeln eröffnet.',
    start: 'Tisch mit diesen Regeln eröffnen',
    unusable: 'Diese Regeln lassen sich nicht öffnen',
    broken: 'Ein Teil des Links fehlt. Lass ihn dir noch einmal schicken.',
    unknown:
      'Der Link enthält eine Regel, die dieser Server nicht kennt. Vielleicht stammt er aus einer neueren Version des Spiels.',
    value: (field) => `Der Link gibt „${field}“ einen Wert, den dieser Server nicht erlaubt.`,
  },
} satisfies typeof english
