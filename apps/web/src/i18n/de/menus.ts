import type english from '../en/menus.ts'
import { formats } from '../language/index.ts'

const { num } = formats('de')

export default {
  seat: {
    levelHints: {
      easy: 'Spielt nach Gefühl, wie ein Anfänger.',
      steady: 'Holt aus jedem Zug das meiste heraus, egal wie es steht.',
      perfect: 'Achtet auf den Spielstand und spielt auf Sieg.',
    },
    addBot: 'Bot hinzufügen',
    addHere: 'Spieler an diesem Gerät hinzufügen',
    name: 'Name',
    add: 'Hinzufügen',
    rename: 'Umbenennen',
    earlier: 'Früher spielen',
    later: 'Später spielen',
    place: (n, of) => `Platz ${n} von ${of}`,
    makeHost: 'Zum Gastgeber machen',
    rest: 'Einen Bot für mich spielen lassen',
    move: 'Auf ein anderes Gerät wechseln',
    moveHow: (minutes) =>
      `Öffne diesen Link auf dem anderen Gerät. Er gilt einmal, für ${minutes} Minuten, und wer ihn öffnet, bekommt deinen Platz.`,
    askHow:
      'Hast du in einem anderen Browser gespielt? Bitte um deinen Platz, dann kann der Tisch zustimmen.',
    askNone: 'Kein anderes Gerät hat hier einen Platz.',
    askFor: (name) => `Ich bin ${name}`,
  },
  menu: {
    sheet: 'Spielblock',
    tv: 'TV-Ansicht',
    keys: 'Tasten',
    table: 'Dieser Tisch',
    hostOnly: 'Das kann nur der Gastgeber ändern.',
    lock: 'Tisch sperren',
    lockHint: 'Niemand Neues kann Platz nehmen oder schreiben.',
    coachHint: 'Alle dürfen nach dem besten Zug fragen.',
    clockHint: 'Läuft sie ab, spielt ein Bot den Zug zu Ende.',
    device: 'Dieses Gerät',
    sound: 'Ton',
    quit: 'Aussteigen',
    end: {
      title: 'Spiel beenden?',
      detail: 'Es endet für alle, und niemand gewinnt.',
      yes: 'Spiel beenden',
    },
    turn: 'Runde',
    ended: { bank: 'aufgehört', bust: 'Fehlwurf', winningThrow: 'fünf Gleiche' },
    tally: 'Siege',
    noTurns: 'Noch ist kein Zug gespielt.',
  },
  chat: {
    feed: 'Am Tisch',
    message: 'Nachricht',
    send: 'Senden',
    empty: 'Noch hat niemand etwas gesagt.',
    muted: 'Der Chat ist auf diesem Gerät stumm.',
    show: 'Chat zeigen',
    showReactions: 'Reaktionen zeigen',
  },
  rules: {
    save: 'Mit diesen Regeln spielen',
    less: (field) => `Weniger: ${field}`,
    more: (field) => `Mehr: ${field}`,
    howTo: 'So geht’s',
    how: {
      throw: (dice) => `Wirf ${dice} Würfel und halte mindestens einen, der zählt.`,
      choose: 'Wirf dann den Rest für mehr Punkte, oder sichere: Die Hand kommt auf dein Konto.',
      bust: 'Zählt in einem Wurf nichts, ist das ein Fehlwurf und die Hand verfällt.',
      hotDice: 'Haben alle Würfel gezählt, darfst du alle neu werfen und behältst die Hand.',
      hotDiceMust: 'Haben alle Würfel gezählt, musst du alle neu werfen und behältst die Hand.',
      opening: (points) => `Beim ersten Sichern brauchst du mindestens ${num(points)}.`,
      minimum: (points) => `Zum Sichern brauchst du immer mindestens ${num(points)}.`,
      target: (points) => `Wer zuerst ${num(points)} auf dem Konto hat, gewinnt.`,
      finalRound: (points) =>
        `Hat jemand ${num(points)}, haben die anderen noch einen Zug. Das höchste Konto gewinnt.`,
      figures:
        'WURF ist, was du gerade hältst, HAND der bisherige Zug und KONTO, was du gesichert hast.',
    },
    scoring: 'Wertung',
    oneThrow: 'Kombinationen zählen nur innerhalb eines Wurfs.',
    wins: 'Sieg',
    triple: 'Drei Gleiche: 100 × Augenzahl',
    ofAKind: { 4: 'Vier Gleiche', 5: 'Fünf Gleiche', 6: 'Sechs Gleiche' },
    fullHouse: (bonus) => `Full House: ${num(bonus)} extra`,
    groups: { game: 'Das Spiel', banking: 'Sichern', scoring: 'Wertung', six: 'Mit sechs Würfeln' },
    hints: {
      opening: 'So viel braucht das erste Sichern.',
      stopBelowOpening: 'Vor dem Einstieg darfst du einen Zug aufgeben.',
      minimumBank: 'So viel braucht jedes Sichern.',
      mustRollHotDice: 'Kein Sichern, wenn alle Würfel gezählt haben.',
      finalRound: 'Erreicht jemand das Ziel, haben die anderen noch einen Zug.',
    },
  },
} satisfies typeof english
