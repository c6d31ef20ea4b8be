import type english from '../en/help.ts'
import { formats } from '../language.ts'

const { num, percent } = formats('de')

export default {
  keys: {
    summary:
      '← → zeigen · ↑ halten · ↓ lösen · Enter bestätigen · A alle halten · R würfeln · S sichern · ? alle Tasten',
    point: 'Zeiger über die Würfel bewegen',
    hold: 'Würfel halten',
    release: 'Würfel lösen',
    enter: 'Enter',
    confirm: 'Auswahl bestätigen, dann würfeln oder sichern',
    toggle: 'Diesen Würfel halten oder lösen',
    keepAll: 'Alle Würfel halten, die zählen',
    roll: 'Würfeln',
    bank: 'Sichern',
    takeOver: 'Die angebotenen Punkte übernehmen',
    say: 'Würfel und Spielstand noch einmal ansagen',
    backspace: 'Rücktaste',
    quit: 'Aussteigen, nach J oder N',
    list: 'Diese Tasten zeigen',
    letters: 'Buchstaben- und Zifferntasten',
  },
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
    tap: 'Tippe auf eine Zeile, um ihre Würfel zu halten.',
  },
} satisfies typeof english
