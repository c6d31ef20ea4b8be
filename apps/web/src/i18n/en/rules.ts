import { formats } from '../language.ts'

const { num } = formats('en')

export default {
  title: 'Rules',
  presets: {
    classic: 'Classic',
    tenk: 'TenK',
    farkle: 'Farkle',
    zilch: 'Zilch',
    tavern: 'Quick',
    greed: 'Greed',
    zehntausend: 'Zehntausend',
    dixMille: 'Dix mille',
  },
  preset: 'Rule set',
  house: 'House rules',
  edit: 'Change the rules',
  off: 'off',
  /** The line that sums a rule set up, by the field that is on. */
  summary: {
    dice: (n: number) => `${n} dice`,
    target: (points: number) => `to ${num(points)}`,
    opening: (points: number) => `${num(points)} to get on the board`,
    fiveOfAKindWins: 'five of a kind wins',
    finalRound: 'final round',
    exactFinish: 'exact finish',
    takeOver: 'taking over',
    confirmSets: 'sets must be confirmed',
    bustPenalty: (points: number) => `third bust costs ${num(points)}`,
  },
  combinations: {
    straight: 'Straight',
    fullHouse: 'Full house',
    longStraight: 'Long straight',
    threePairs: 'Three pairs',
    twoTriples: 'Two triples',
    fourAndPair: 'Four and a pair',
  },
}
