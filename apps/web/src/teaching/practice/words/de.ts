import type english from './en.ts'

export default {
  title: 'Probezug',
  tip: 'Tipp',
  first: {
    title: 'Hier zählt nichts.',
    text: 'Würfle einfach. Sobald das echte Spiel beginnt, bist du dabei.',
  },
  keep: {
    title: 'Behalte, was zählt.',
    text: 'Tippe auf die hellen Würfel. Eine 1 bringt 100, eine 5 bringt 50, drei Gleiche zählen auch.',
  },
  more: {
    title: 'Würfle weiter.',
    text: 'Diese Punkte kannst du noch nicht sichern. Wirf die übrigen Würfel.',
  },
  choose: {
    title: 'Würfeln oder sichern?',
    text: 'Sichere diese Punkte, oder würfle weiter und riskiere sie alle.',
  },
  hotDice: { title: 'Alle Würfel zählen.', text: 'Wirf alle neu und sammle in diesem Zug weiter.' },
  bust: {
    title: 'Nichts zählt.',
    text: 'Der Zug endet, und seine Punkte sind weg. Würfle für den nächsten.',
  },
  banked: {
    title: 'Das war ein Zug.',
    text: 'Im Spiel wäre jetzt jemand anderes dran. Würfle für den nächsten.',
  },
} satisfies typeof english
