import { formats } from '../language/index.ts'

const { num } = formats('en')

export default {
  title: 'Rules',
  presets: { classic: 'Classic', tenk: 'TenK', farkle: 'Farkle' },
  preset: 'Rule set',
  house: 'House rules',
  edit: 'Change the rules',
  was: (preset: string, value: string) => `${preset}: ${value}`,
  yes: 'yes',
  no: 'no',
  off: 'off',
  /** The line that sums a rule set up, by the field that is on. */
  summary: {
    dice: (n: number) => `${n} dice`,
    target: (points: number) => `to ${num(points)}`,
    opening: (points: number) => `${num(points)} to get on the board`,
    fiveOfAKindWins: 'five of a kind wins',
    finalRound: 'final round',
  },
  combinations: {
    straight: 'Straight',
    fullHouse: 'Full house',
    longStraight: 'Long straight',
    threePairs: 'Three pairs',
    twoTriples: 'Two triples',
    fourAndPair: 'Four and a pair',
  },
  fields: {
    dice: 'Number of dice',
    target: 'Score to win',
    opening: 'Points to get on the board',
    stopBelowOpening: 'May stop short, for no points',
    minimumBank: 'Smallest bank',
    tripleOnes: 'Three 1s',
    extraOfAKind: 'More than three of a kind',
    fiveOfAKindWins: 'Five of a kind wins at once',
    straight: 'Straight',
    fullHouseBonus: 'Full house bonus',
    longStraight: 'Long straight',
    threePairs: 'Three pairs',
    twoTriples: 'Two triples',
    fourAndPair: 'Four and a pair',
    mustRollHotDice: 'Hot dice must be rolled',
    finalRound: 'Final round',
  },
  /** The names of a field’s choices, unless they are numbers. */
  options: {
    extraOfAKind: {
      flat: 'Extra dice add nothing',
      singles: 'Extra 1s and 5s count singly',
      add: 'Each extra die adds the triple again',
      double: 'Each extra die doubles it',
      fixed: '1,000, 2,000 and 3,000',
    },
  },
}
