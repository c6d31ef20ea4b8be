import type { Messages } from './en.ts'

export default {
  home: {
    description:
      'Farkle online spielen, das Würfelspiel Zehntausend: mit bis zu neun Freunden oder gegen den Computer. Kostenlos, ohne Konto und ohne Werbung.',
    needsScript: 'Zum Würfeln braucht es JavaScript, zum Lesen der Regeln nicht.',
  },
  all: {
    title: 'Regeln für Farkle und seine Varianten',
    description:
      'Farkle oder Zehntausend wird auf viele Arten gespielt. Hier steht zu jeder die Anleitung mit Punktetabelle.',
  },
  rules: {
    heading: (name) => `${name}: Regeln`,
    title: (name) => `${name}: Regeln und Punkte · Würfelspiel 10.000`,
    description: (name, summary) =>
      `${name}: Spielregeln und Punktetabelle. ${summary}. Anleitung lesen und Farkle kostenlos online spielen.`,
    others: 'Weitere Varianten',
  },
  about: 'Wer diesen Server betreibt',
} satisfies Messages
