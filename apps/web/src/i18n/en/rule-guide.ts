import { formats } from '../language/index.ts'

const { num } = formats('en')

export default {
  save: 'Use these rules',
  less: (field: string) => `Less: ${field}`,
  more: (field: string) => `More: ${field}`,
  howTo: 'How to play',
  how: {
    throw: (dice: number) => `Roll ${dice} dice, and hold at least one that scores.`,
    choose: 'Then roll the rest for more, or bank: this turn’s points are added to your score.',
    bust: 'If nothing in a throw scores, you are bust and this turn’s points are lost.',
    tenkFigures:
      'ROLL is what you hold now, HAND is this turn so far, and TABLE is your banked score.',
  },
  scoring: 'Scoring',
  oneThrow: 'Combinations count within one throw only.',
  wins: 'wins',
  triple: 'Three of a kind: 100 × the face',
  ofAKind: { 4: 'Four of a kind', 5: 'Five of a kind', 6: 'Six of a kind' },
  groups: { game: 'The game', banking: 'Banking', scoring: 'Scoring', six: 'With six dice' },
  was: (preset: string, value: string) => `${preset}: ${value}`,
  yes: 'yes',
  no: 'no',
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
  hints: {
    opening: 'Your first bank must be this large.',
    stopBelowOpening: 'Before you are on the board, you may give up a turn.',
    minimumBank: 'Every bank must be this large.',
    mustRollHotDice: 'No banking when all the dice have scored.',
    finalRound: 'When someone reaches the score, the others have one more turn.',
  },
  /** Sentences of "How to play", by the field that is on. */
  whenOn: {
    target: (points: number) => `The goal is a score of ${num(points)}.`,
    opening: (points: number) => `Your first bank must be at least ${num(points)}.`,
    minimumBank: (points: number) => `Every bank must be at least ${num(points)}.`,
    mustRollHotDice:
      'When all the dice have scored, you must roll them all again and add to this turn.',
    finalRound:
      'Once someone reaches the goal, the others have one more turn. The highest score wins.',
  },
  whenOff: {
    mustRollHotDice:
      'When all the dice have scored, you may roll them all again and add to this turn.',
    finalRound: 'The first to reach the goal wins.',
  },
  /** Names in the scoring table, where the field’s own name would not do. */
  examples: {
    fullHouseBonus: (bonus: number) => `Full house: ${num(bonus)} extra`,
  },
  choose: 'Choose the rules',
  about: {
    classic: '5 dice · five of a kind wins at once',
    tenk: '5 dice · 500 to get on the board · plain scoring',
    farkle: '6 dice · the boxed game, with a final round',
  },
  makeOwn: 'Make your own',
  editHouse: 'Edit',
  basedOn: (preset: string) => `Starting from ${preset}`,
  keptAtMost: (n: number) =>
    `This device keeps ${n} sets of house rules. A new one replaces the last in this list.`,
  range: (min: number, max: number) => `${num(min)} to ${num(max)}`,
  faults: {
    unreadable: 'That is not a number of points. Type it in digits.',
    range: (min: number, max: number) => `It must be from ${num(min)} to ${num(max)}.`,
    step: (step: number) => `Points go in steps of ${num(step)}.`,
  },
  use: (points: number) => `Use ${num(points)}`,
  turnOff: 'Turn it off',
}
