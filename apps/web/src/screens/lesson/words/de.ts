import type english from './en.ts'

export default {
  title: 'So geht’s',
  leave: 'Überspringen',
  done: 'Das ist das Spiel',
  holdAll: 'Halte diesmal alle Würfel, die zählen.',
  bankNow: 'Sichere diesmal, um zu sehen, was dann passiert.',
  keys: 'Tasten: 1 bis 5 halten einen Würfel, R würfelt, B sichert.',
  otherRules:
    'Familien spielen das Spiel auf viele Arten, auch als Farkle oder Zilch. Jeder Tisch zeigt seine Regeln.',
  puzzles: 'Rätsel',
  play: 'Jetzt spielen',
  step: (step, of) => `Schritt ${step} von ${of}`,
  steps: {
    first: {
      title: 'Das Ziel sind 10.000.',
      text: 'Du punktest mit Würfeln und entscheidest, wann du aufhörst. Wirf zuerst alle fünf Würfel.',
    },
    hold: {
      title: 'Halte, was zählt.',
      text: 'Eine 1 bringt 100, eine 5 bringt 50. Tippe auf beide, um sie zu halten. Wirf dann die anderen drei.',
    },
    bust: {
      title: 'Ein Fehlwurf.',
      text: 'Keiner der neuen Würfel zählt. Der Zug endet, und seine 150 Punkte sind weg. Würfle für den nächsten Zug.',
    },
    triple: {
      title: 'Drei Gleiche.',
      text: 'Drei 4er bringen 400, drei 5er 500 und so fort. Halte die 4er. Der Einstieg braucht 750 in einem Zug, also würfle weiter.',
    },
    hotDice: {
      title: 'Beide zählen.',
      text: 'Halte beide. Haben alle Würfel gezählt, sind sie heiß: Wirf alle fünf neu und sammle weiter.',
    },
    bank: {
      title: 'Zeit zu sichern.',
      text: 'Halte die drei 3er, dann hat der Zug 850. Sichere sie: Der Zug endet, und die Punkte bleiben dir.',
    },
    onBoard: {
      title: 'Der Einstieg ist geschafft.',
      text: 'Von nun an darfst du auch kleine Beträge sichern. Würfle für einen weiteren Zug.',
    },
    choose: {
      title: 'Jetzt entscheidest du.',
      text: 'Halte eine 1 oder beide. Dann sichere, oder würfle weiter. Das Risiko steht auf dem Knopf.',
    },
    again: {
      title: 'Glück gehabt.',
      text: 'Halte die 1 und entscheide neu. Je weniger Würfel du wirfst, desto öfter geht es daneben.',
    },
  },
  end: {
    banked: {
      title: 'Gesichert.',
      text: 'Würfeln oder sichern: Das ist das ganze Spiel. Es geht reihum, und wer zuerst 10.000 hat, gewinnt.',
    },
    bust: {
      title: 'Ein Wurf zu viel.',
      text: 'Die Punkte des Zugs sind weg, die gesicherten bleiben. Es geht reihum, und wer zuerst 10.000 hat, gewinnt.',
    },
  },
} satisfies typeof english
