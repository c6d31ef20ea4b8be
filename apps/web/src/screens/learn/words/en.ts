import { formats } from '../../../i18n/language.ts'

const { num, count } = formats('en')

export default {
  start: 'The game',
  improve: 'Play better',
  otherRules: 'Other rules',
  rows: {
    lesson: { title: 'How to play', note: 'Learn by playing, in a few turns' },
    rules: { title: 'The rules', note: 'What scores, and how a turn goes' },
    fair: { title: 'Are the dice fair?', note: 'How your browser checks every throw' },
    chart: { title: 'Roll or bank?', note: 'A one-page chart for your rules, to print' },
    puzzles: { title: 'Puzzles', note: 'Find the best choice' },
    analysis: { title: 'Analysis', note: 'Set up a position, and see every choice ranked' },
  },
  chart: {
    how: 'Keep your dice, and find the row for those you would roll next. Bank once this turn has that many points. With fewer, roll.',
    dice: 'To roll',
    bankFrom: 'Bank from',
    behind: 'Far behind',
    ahead: 'Far ahead',
    count: (dice: number) => count(dice, 'die', 'dice'),
    risk: (share: string) => `${share} risk`,
    roll: 'Roll',
    assumes: 'What this assumes',
    forPoints:
      'The large figure makes the most points of a turn, if you also keep the best dice from then on. “Roll” means roll on until a bank would reach the target.',
    byScores: (low: number, high: number) =>
      `Far behind is ${num(low)} against one rival’s ${num(high)}, and far ahead the other way round. These figures play to win, and are estimates.`,
    opening: (points: number) =>
      `You are on the board already. Your first bank needs ${num(points)}.`,
    sets: 'No set of yours is waiting to be added to or confirmed.',
    leftOut: 'The large figure leaves out penalties and taking over.',
    ending:
      'Near the end, the scores matter more than this chart. Roll on when a rival is about to win.',
    print: 'Print',
  },
}
