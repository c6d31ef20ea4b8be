import type english from '../en/house-rules.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('de')

export default {
  holds: {
    lowStraight: 'Niedrige Straße',
    highStraight: 'Hohe Straße',
    addToSet: 'Angelegt',
    noScore: 'Nichts zählt',
    lastPair: 'Letztes Paar',
  },
  noScore: (points) => `Nichts zählt, und das bringt ${num(points)}. Behalte alle: heiße Würfel.`,
  lastPair: 'Die letzten zwei sind gleich. Das bringt keine Punkte, aber alle rollen neu.',
  allAgain: 'Heiße Würfel: alle neu geworfen',
  set: (face, points) => `Ein ${face}er-Pasch liegt: Noch eine ${face} bringt ${num(points)}.`,
  addsNothing: (face) => `Nach diesen Regeln bringt eine weitere ${face} nichts dazu.`,
  confirm: {
    note: 'Diese Würfel müssen bestätigt werden: Erst weiterwerfen und punkten, dann sichern.',
    short: 'Erst mit einem Wurf bestätigen',
  },
  exact: {
    goal: (target) => `Genau ${num(target)}`,
    toGo: (points) => `noch ${num(points)}`,
    needed: (points) => `Es fehlen genau ${num(points)}.`,
    short: (points) => `Noch ${num(points)} bis zum Ziel`,
    die: 'ginge über das Ziel',
    some: (needed) =>
      `Es fehlen nur ${num(needed)}. Was über das Ziel ginge, darf man nicht behalten.`,
    tooMany: (over, target) => `Das wären ${num(over)} mehr als ${num(target)}.`,
    hit: (target) => `Das macht genau ${num(target)}. Sichern gewinnt das Spiel.`,
    bust: (target) => `Alles, was zählt, ginge über ${num(target)}: Das ist ein Fehlwurf.`,
    news: 'über das Ziel',
  },
  equalTurns: {
    caption: (score) => `Bis Rundenende: ${num(score)} zu schlagen`,
    more: (n) =>
      `Gleich viele Züge: Die Runde wird zu Ende gespielt. Danach noch ${count(n, 'Zug', 'Züge')}.`,
    last: 'Gleich viele Züge: Dies ist der letzte Zug der Runde und des Spiels.',
    wins: 'Gleich viele Züge: Die Runde ist komplett, also folgt keine letzte Runde.',
  },
  busts: {
    inARow: (n) => (n === 1 ? '1 Fehlwurf' : `${n} Fehlwürfe in Folge`),
    next: (cost) => `nächster −${num(cost)}`,
    blank: (cost) => `Fehlwurf mit allen −${num(cost)}`,
  },
  about: (name) => ({
    warning: (cost) => `Der nächste Fehlwurf ist der dritte und kostet ${name} ${num(cost)}.`,
    blankWarning: (cost) =>
      `Zählt bei einem Wurf mit allen Würfeln nichts, kostet das ${name} ${num(cost)}.`,
    paid: (why, points) => `${why}: ${name} werden ${num(points)} abgezogen.`,
    unpaid: (why) => `${why}, aber ${name} hat nichts zu verlieren.`,
    offBoard: `${name} braucht wieder den Einstieg.`,
    offer: (hand, n, bust) =>
      `${name} darf ${num(hand)} mit ${count(n, 'Würfel', 'Würfeln')} übernehmen (${percent(bust)} Fehlwurf) oder bei 0 beginnen.`,
    tookAndWon: `${name} hat übernommen und den Siegwurf gemacht.`,
    tookOver: (hand) => `${name} hat ${num(hand)} übernommen.`,
  }),
  you: {
    warning: (cost) => `Der nächste Fehlwurf ist der dritte und kostet dich ${num(cost)}.`,
    blankWarning: (cost) =>
      `Zählt bei einem Wurf mit allen Würfeln nichts, kostet dich das ${num(cost)}.`,
    paid: (why, points) => `${why}: Dir werden ${num(points)} abgezogen.`,
    unpaid: (why) => `${why}, aber du hast nichts zu verlieren.`,
    offBoard: 'Du brauchst wieder den Einstieg.',
    offer: (hand, n, bust) =>
      `Du darfst ${num(hand)} mit ${count(n, 'Würfel', 'Würfeln')} übernehmen (${percent(bust)} Fehlwurf) oder bei 0 beginnen.`,
    tookAndWon: 'Du hast übernommen und den Siegwurf gemacht.',
    tookOver: (hand) => `Du hast ${num(hand)} übernommen.`,
  },
  penalty: {
    title: (points) => `Strafe! −${num(points)}`,
    third: 'Dritter Fehlwurf in Folge',
    blank: 'Kein einziger Würfel zählt',
    both: 'Dritter Fehlwurf in Folge, und kein Würfel zählt',
    news: (points) => `Strafe ${num(points)}`,
  },
  offer: {
    tray: 'Angebot',
    risk: 'Riskiert ist nur dieser Zug.',
    penalty: (cost) => `Ein Fehlwurf kann zudem ${num(cost)} kosten.`,
    keys: 'T übernimmt, R wirft alle Würfel.',
    take: (hand) => `Nimm ${num(hand)}`,
    dice: (n) => `${n} Würfel`,
    decline: 'ab 0',
  },
} satisfies typeof english
