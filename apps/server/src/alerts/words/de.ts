import type english from './en.ts'

export default {
  yourTurn: 'Du bist dran',
  turnOf: (name) => `Du bist dran, ${name}`,
  table: (code) => `Tisch ${code}`,
  against: (names) => `Gegen ${new Intl.ListFormat('de').format(names)}`,
  banked: (name, points) => `${name} hat ${points.toLocaleString('de')} gesichert`,
  bust: (name) => `${name} hatte einen Fehlwurf`,
  timeLeft: (hours) => `In etwa ${hours} Std. spielt ein Bot diesen Zug für dich`,
  youWon: 'Du gewinnst!',
  won: (name) => `${name} gewinnt`,
  ended: 'Das Spiel wurde beendet',
  seatAsked: 'Jemand bittet um deinen Platz',
  answer: 'Öffne den Tisch, um zu antworten',
  seatTaken: 'Jemand hat deinen Platz übernommen',
  takeBack: 'Öffne den Tisch, um ihn zurückzuholen',
  opened: (name) => `${name} hat einen Tisch eröffnet`,
  tableOpen: 'Ein Tisch ist offen',
  night: 'Der Clubabend ist eröffnet. Bist du dabei?',
  round: (round) => `Runde ${round}: Dein Tisch ist bereit`,
  testTitle: 'Benachrichtigungen kommen an',
  testBody: 'So erfährst du, dass du dran bist.',
} satisfies typeof english
