import type english from '../en/table.ts'
import { formats } from '../language/index.ts'

const { num, count, percent } = formats('de')

const COUNTS = ['Eine', 'Zwei', 'Drei', 'Vier', 'Fünf', 'Sechs']

export default {
  table: {
    scores: 'Spielstand',
    dice: 'Würfel',
    yourTurn: 'Du bist dran',
    yourTurnAs: (name) => `Du bist dran, ${name}`,
    turnOf: (name) => `${name} ist dran`,
    standIn: 'Ein Bot spielt für dich',
    standInFor: (name) => `Ein Bot spielt für ${name}`,
    takeBack: 'Tippe auf die Würfel und spiel selbst',
    firstTo: (target) => `Wer zuerst ${num(target)} hat`,
    target: (target) => `Ziel: ${num(target)}`,
    marks: { roll: 'Wurf', hold: 'Halten', wait: 'Ruht' },
    die: (place, face) => `Würfel ${place}: ${face}`,
    unthrown: (place) => `Würfel ${place}: noch nicht geworfen`,
    dieWaits: 'wartet',
    dieIdle: 'zählt nicht',
    figures: { held: 'Diese Würfel', hand: 'Dieser Zug', score: 'Deine Punkte' },
    scoreOf: (name) => `Punkte: ${name}`,
    tenkFigures: { held: 'Wurf', hand: 'Hand', score: 'Konto' },
    kept: 'Behalten',
    keepAll: 'Alle halten, die zählen',
    sameFace: (n, face) => `${COUNTS[n - 1]} ${face}${n > 1 ? 'er' : ''}`,
    pick: 'Tippe auf die Würfel, die zählen',
    choosing: 'Überlegt…',
    released: 'Nichts gehalten',
    rollOrStand: 'Würfeln oder sichern?',
    toBeat: (score) => `Letzte Runde · ${num(score)} zu schlagen`,
    secondsLeft: (n) => `Noch ${count(n, 'Sekunde', 'Sekunden')}`,
    roll: (n) => `Wirf ${n} Würfel`,
    rollPlain: 'Würfeln',
    bustChance: (share) => `${percent(share)} Fehlwurf`,
    holdFirst: 'Erst einen Würfel halten',
    bank: (points) => `${num(points)} sichern`,
    bankPlain: 'Sichern',
    bankTo: (score) => `auf ${num(score)}`,
    bankWins: (score) => `auf ${num(score)}: Sieg`,
    bankLoses: (score) => `auf ${num(score)}: verloren`,
    sending: 'Wird gesendet…',
    rollFirst: 'Erst würfeln',
    belowOpening: (short) => `Noch ${num(short)} bis zum Einstieg`,
    belowMinimum: (short) => `Noch ${num(short)} zum Sichern`,
    mustRoll: 'Heiße Würfel musst du werfen',
    noScore: (face) => `Diese ${face} zählt nicht. Nimm eine 1, eine 5 oder drei Gleiche.`,
    waits: 'Diesen Würfel hast du schon behalten.',
    holdOne: 'Halte mindestens einen Würfel, der zählt.',
    stop: {
      title: 'Ohne Punkte aufhören?',
      detail:
        'Dir fehlt noch der Einstieg, also verfällt die Hand. Weiterwürfeln kann nur besser sein.',
      yes: 'Ohne Punkte aufhören',
    },
    tips: {
      throw: (target) => `Wirf die Würfel. Das Ziel sind ${num(target)} Punkte.`,
      pick: '1er, 5er und drei Gleiche zählen. Halte mindestens einen.',
      open: (opening) => `Weiter! Der Einstieg braucht ${num(opening)}.`,
      decide: 'Sichern oder weiterwürfeln? Zählt dann nichts, ist der Zug verloren.',
    },
  },
  moment: {
    bust: 'Fehlwurf!',
    hotDice: 'Heiße Würfel!',
    hotDiceWhy: 'Alle haben gezählt, alle rollen neu',
    onBoard: 'Einstieg geschafft!',
    finalRound: 'Letzte Runde!',
    finalRoundWhy: (score) => `Je ein Zug, um ${num(score)} zu schlagen`,
    win: (name) => `${name} gewinnt`,
    fiveOfAKind: 'Fünf Gleiche in einem Wurf',
  },
  told: {
    started: 'Das Spiel beginnt.',
    holds: (name, faces) => `${name} hält ${faces}.`,
    throws: (name, faces) => `${name} würfelt ${faces}.`,
    hand: (hand) => `Dieser Zug ${num(hand)}.`,
    score: (score) => `Konto ${num(score)}.`,
    bust: (name, lost) =>
      lost > 0 ? `Fehlwurf: ${name} verliert ${num(lost)}` : `Fehlwurf für ${name}`,
    banked: (name, points) => `${name} sichert ${num(points)}`,
    stopped: (name) => `${name} hört ohne Punkte auf`,
    quit: (name) => `${name} hat das Spiel verlassen`,
    joined: (name) => `${name} spielt jetzt mit`,
    ended: 'Der Gastgeber hat das Spiel beendet',
    endedAtLimit: 'Das Spiel hat zu lange gedauert und wurde beendet',
  },
  over: {
    noWinner: 'Niemand gewinnt',
  },
  keys: {
    summary:
      '← → zeigen · ↑ halten · ↓ lösen · Enter bestätigen · A alle halten · R würfeln · S sichern · ? alle Tasten',
  },
  coach: {
    title: 'Coach',
    on: 'Coach an',
  },
} satisfies typeof english
