import { formats } from '../../../i18n/language.ts'
import type english from './en.ts'

const { num } = formats('de')

export default {
  title: 'So geht’s',
  leave: 'Überspringen',
  done: 'Das ist das Spiel',
  keepAll: 'Behalte diesmal alle Würfel, die zählen.',
  now: {
    roll: 'Würfle diesmal weiter, um zu sehen, was passieren kann.',
    bank: 'Sichere diesmal, um zu sehen, was dann passiert.',
  },
  keys: (dice) => `Tasten: 1 bis ${dice} behalten einen Würfel, R würfelt, B sichert.`,
  play: 'Jetzt spielen',
  step: (step, of) => `Schritt ${step} von ${of}`,
  steps: {
    first: ({ dice, target }) => ({
      title: `Das Ziel sind ${num(target)}.`,
      text: `Du punktest mit Würfeln und entscheidest, wann du aufhörst. Wirf zuerst alle ${dice} Würfel.`,
    }),
    keep: () => ({
      title: 'Behalte, was zählt.',
      text: 'Eine 1 bringt 100, eine 5 bringt 50. Tippe auf beide, um sie zu behalten. Wirf dann die anderen.',
    }),
    bust: ({ bust }) => ({
      title: bust,
      text: 'Keiner der neuen Würfel zählt. Der Zug endet, und seine 150 Punkte sind weg. Würfle für den nächsten Zug.',
    }),
    triple: () => ({
      title: 'Drei Gleiche.',
      text: 'Drei 4er bringen 400, drei 5er 500 und so fort. Sonst zählt hier nichts, also sind sie schon gewählt. Würfle weiter.',
    }),
    hotDice: ({ dice }) => ({
      title: 'Alle zählen.',
      text: `Behalte alle. Haben alle Würfel gezählt, sind sie heiß: Wirf alle ${dice} neu und sammle weiter.`,
    }),
    more: () => ({
      title: 'Noch nicht.',
      text: 'Nach diesen Regeln darfst du hier nicht sichern. Der Knopf sagt, warum. Behalte, was zählt, und würfle weiter.',
    }),
    bank: ({ hand }) => ({
      title: 'Zeit zu sichern.',
      text: `Mit diesen Würfeln hat der Zug ${num(hand)}. Sichere sie: Der Zug endet, und die Punkte bleiben dir.`,
    }),
    banked: ({ score }) => ({
      title: `Du hast ${num(score)}.`,
      text: 'Diese Punkte sind sicher. Im Spiel wäre jetzt jemand anderes dran. Würfle für einen weiteren Zug.',
    }),
    choose: () => ({
      title: 'Jetzt entscheidest du.',
      text: 'Behalte eine 1 oder beide. Dann sichere, oder würfle weiter. Das Risiko steht auf dem Knopf.',
    }),
    again: () => ({
      title: 'Glück gehabt.',
      text: 'Entscheide neu. Je weniger Würfel du wirfst, desto öfter geht es daneben.',
    }),
  },
  end: {
    banked: ({ target }) => ({
      title: 'Gesichert.',
      text: `Würfeln oder sichern: Das ist das ganze Spiel. Es geht reihum, und das Ziel sind ${num(target)}.`,
    }),
    bust: ({ target }) => ({
      title: 'Ein Wurf zu viel.',
      text: `Die Punkte des Zugs sind weg, die gesicherten bleiben. Es geht reihum, und das Ziel sind ${num(target)}.`,
    }),
  },
} satisfies typeof english
