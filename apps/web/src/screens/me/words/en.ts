import { formats } from '../../../i18n/language.ts'

const { num, count, percent } = formats('en')

export default {
  play: 'Play the computer',
  empty: {
    title: 'Your story starts with a game',
    note: 'After three games you see here how well you play with the luck taken out, and what to practise.',
  },
  skill: {
    title: 'Skill',
    label: (games: number) => `Skill · last ${num(games)} games`,
    grades: {
      beginner: 'Beginner',
      casual: 'Casual',
      solid: 'Solid',
      strong: 'Strong',
      expert: 'Expert',
    },
    directions: { better: 'Getting better.', level: 'Holding steady.', worse: 'Slipping lately.' },
    trend: (from: number, to: number) =>
      `Given away in a game: from ${percent(from)} to ${percent(to)}`,
    gives: (cost: number, margin: number) =>
      `Your choices give away ${percent(cost)}\u00a0±\u00a0${num(margin)} of a win in a game. Perfect play gives away none.`,
    between: (lowest: string, highest: string) =>
      `Your true skill lies between ${lowest} and ${highest}.`,
    early: 'More games will make this surer.',
    sure: 'Your games leave little doubt about this grade.',
    toGo: (games: number) => `${count(games, 'more game', 'more games')} to your grade`,
    counts:
      'Skill measures your choices, not your dice. A game counts if it is one against one, and you play it to the end without advice or a head start.',
  },
  habits: {
    title: 'What costs you most',
    cost: (cost: number) => `${percent(cost, 1)} of a win a game`,
    practise: 'Practise',
  },
  tiles: { games: 'Games', wins: 'Wins', bestTurn: 'Biggest turn' },
  accuracy: {
    title: 'Accuracy',
    note: 'The share of your real choices that were as good as the best, over all your games.',
  },
  games: { title: 'Your games', note: 'Each with its review' },
  link: { title: 'I have played before', note: 'Bring your games to this device' },
  elsewhere: 'The same games on your phone and your laptop',
  licences: 'Licences',
  privacy: 'Download your data, or erase it',
  settings: { title: 'Settings', device: 'On this device', sound: 'Sound' },
}
