import type english from '../en/slow.ts'
import { formats } from '../language.ts'

const { num } = formats('de')

export default {
  pace: 'Tempo',
  live: 'Live',
  slow: 'Über Tage',
  liveHint: 'Alle spielen zur selben Zeit.',
  slowHint: 'Alle machen ihren Zug, wann es ihnen passt.',
  turnTime: 'Zeit für einen Zug',
  turnTimeHint: 'Läuft sie ab, spielt ein Bot diesen einen Zug.',
  noLimit: 'Unbegrenzt',
  takes: (turns, time) =>
    `Etwa ${num(turns)} Züge pro Person: ${time}, wenn alle einmal am Tag spielen.`,
  atWorst: (time) => `Schöpft jeder Zug seine Zeit aus: ${time}.`,
  lower: (target) => `Lieber bis ${num(target)} spielen`,
  left: (time) => `noch ${time}`,
  resting: 'ruht',
  restsUntil: (day) => `ruht, endet am ${day}`,
  endsOn: (day) => `endet am ${day}, wenn niemand spielt`,
  restingWhy: 'Alle haben ihren letzten Zug verpasst. Das Spiel ruht, bis jemand zurück ist.',
  missed: 'Zug verpasst',
  mayLeave: 'Du kannst die Seite schließen. Das Spiel wartet.',
  next: 'Nächstes Spiel',
  nextAt: (table) => `Du bist dran: ${table}`,
  nextFailed: 'Deine anderen Spiele ließen sich nicht abfragen.',
  nudge: (name) => `${name} anstupsen`,
  nudgeWhy: (name) => `Benachrichtigungen erreichen ${name} nicht. Schick das mit deiner Chat-App.`,
  nudgeText: (name) => `${name}, du bist dran bei unserem 10.000!`,
  share: 'Nachricht teilen',
  copy: 'Nachricht kopieren',
  copied: 'Nachricht kopiert.',
  copyByHand: 'Die Nachricht ist markiert: Kopiere sie von dort.',
  meanwhile: 'Während du weg warst',
  lastGame: (result: string) => `Letztes Spiel: ${result}`,
  lastGameOver: 'Das letzte Spiel ist vorbei',
  byBot: 'vom Bot gespielt',
} satisfies typeof english
