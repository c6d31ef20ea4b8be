import type english from '../en/notices.ts'
import { formats } from '../language.ts'

const { num } = formats('de')

export default {
  latecomer: (name) => `${name} möchte mitspielen.`,
  later: 'Nächstes Spiel',
  stalled: (name) => `${name} hat länger nicht gespielt.`,
  missed: (name) => `${name} hat einen Zug verpasst.`,
  wait: 'Noch nicht',
  callStandIn: 'Bot einspringen lassen',
  takeBack: 'Selbst weiterspielen',
  allow: 'Erlauben',
  refuse: 'Ablehnen',
  asking: (name) => `Du hast um den Platz von ${name} gebeten. Warte auf ein Ja.`,
  withdraw: 'Zurückziehen',
  title: 'Hinweise',
  ok: 'OK',
  leaveIt: 'So lassen',
  request: (name) => `Ein anderes Gerät bittet um den Platz von ${name}.`,
  givesOwnSeat: 'Erlaubst du es, verlierst du diesen Platz samt Punkten.',
  givesSeat: (name) =>
    `Wer fragt, bekommt den Platz samt Punkten. Erlaube es nur, wenn du weißt, dass es ${name} ist.`,
  givesHost: 'Die Rolle des Gastgebers geht mit.',
  unanswerable: (name) =>
    `Du hast um den Platz von ${name} gebeten, aber niemand, der es erlauben kann, ist verbunden. Bitte sie, den Tisch zu öffnen.`,
  onlyHolder: (name) => `Nur der Browser, der den Platz von ${name} hat, kann ihn abgeben.`,
  waysBack: 'Ist er weg, hilft ein Schlüssel, dein Rettungslink oder ein neues Spiel.',
  enterKey: 'Schlüssel',
  newGame: 'Neues Spiel',
  askingHolder: (name) =>
    `Du hast um den Platz von ${name} gebeten. Er ist auf einem anderen Gerät offen, und nur dieses kann es erlauben.`,
  refused: (name) => `Deine Bitte um den Platz von ${name} wurde abgelehnt.`,
  requestLapsed: (name) =>
    `Der Platz von ${name}, um den du gebeten hast, wurde aufgegeben oder ging an jemand anderen.`,
  lostSeat: (name) =>
    `Der Platz von ${name} ging an ein anderes Gerät. Du kannst ihn einen Tag lang zurückholen.`,
  seatMoved: (name) => `Der Platz von ${name} ist jetzt auf einem anderen Gerät.`,
  seatGone: (name) => `${name} hat an diesem Tisch keinen Platz mehr.`,
  removed: 'Der Gastgeber hat dich vom Tisch entfernt. Zuschauen kannst du weiter.',
  tooLate: {
    roll: 'Dein Wurf kam zu spät und zählt nicht.',
    bank: 'Dein Sichern kam zu spät und zählt nicht.',
  },
  botBanked: (name, points) => `Ein Bot hat für ${name} gespielt und ${num(points)} gesichert.`,
  botLost: (name, points) =>
    `Ein Bot hat für ${name} gespielt und mit einem Fehlwurf ${num(points)} verloren.`,
  botScoredNothing: (name) => `Ein Bot hat für ${name} gespielt und keine Punkte gemacht.`,
  botWon: (name) => `Ein Bot hat für ${name} gespielt und den Siegwurf gemacht.`,
  botTurns: (name, turns, points) =>
    `Ein Bot hat ${num(turns)} Züge für ${name} gespielt und insgesamt ${num(points)} gesichert.`,
  botPenalties: (points) => `Als Strafe wurden ${num(points)} Punkte abgezogen.`,
  more: (n) => `+${num(n)} weitere`,
  soFar: (points) => `Bisher gesichert: ${num(points)}.`,
  lostSeatForGame: (name) =>
    `Der Platz von ${name} ging an ein anderes Gerät. Du kannst ihn bis zum Ende des Spiels zurückholen.`,
} satisfies typeof english
