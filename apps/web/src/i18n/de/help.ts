import type english from '../en/help.ts'
import { formats } from '../language.ts'

const { num, percent } = formats('de')

export default {
  keys: {
    summary: '? zeigt die Tasten',
    tenkSummary: '← → zeigen · ↑ halten · ↓ lösen · Enter bestätigen · ? alle Tasten',
    point: 'Zeiger über die Würfel bewegen',
    keep: 'Würfel behalten',
    tenkHold: 'Würfel halten',
    release: 'Würfel lösen',
    enter: 'Enter',
    confirm: 'Auswahl bestätigen, dann würfeln oder sichern. Zug eines Bots überspringen',
    toggle: 'Diesen Würfel behalten oder lösen',
    roll: 'Würfeln',
    bank: 'Sichern',
    takeOver: 'Die angebotenen Punkte übernehmen',
    backspace: 'Rücktaste',
    quit: 'Aussteigen, nach J oder N',
    list: 'Diese Tasten zeigen',
    letters: 'Buchstaben- und Zifferntasten',
    brief: 'Screenreader: von anderen nur das Ergebnis des Zugs',
    browse:
      'Mit einem Screenreader brauchen die Tasten seinen Fokusmodus: NVDA+Leertaste in NVDA, Einfügen+Z in JAWS, in VoiceOver die Schnellnavigation ausschalten. Im Lesemodus nimm die Schalter: die Würfel, Würfeln, Sichern und die zwei danach, die Würfel und Möglichkeiten ansagen.',
  },
  paper: { headStart: 'Vorsprung' },
  coach: {
    idle: 'Frag wieder, wenn Würfel zur Wahl stehen.',
    thinking:
      'Diese Regeln werden durchgerechnet. Beim ersten Mal kann das ein paar Minuten dauern.',
    thenRoll: 'dann würfeln',
    thenBank: 'dann sichern',
    takeOver: (hand) => `${num(hand)} übernehmen`,
    best: 'Am besten',
    asGood: 'Genauso gut',
    chance: (share) => `${percent(share, 1)} Siegchance`,
    turns: (n) => `noch ${num(n)} Züge`,
    costsChance: (share) => `kostet ${percent(share, 1)}`,
    costsTurns: (n) => `kostet ${num(n)} Züge`,
    exact: 'Exakt, wenn ab hier alle perfekt spielen.',
    estimate: 'Diese Zahlen sind Schätzungen.',
    tap: 'Tippe auf eine Zeile, um ihre Würfel zu behalten.',
  },
} satisfies typeof english
