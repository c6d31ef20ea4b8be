import { formats } from '../../../i18n/language.ts'

const { num } = formats('en')

/** What depends on the rules. All other figures are those of the lesson's set throws. */
interface Facts {
  target: number
  dice: number
  /** The turn's points, with all that scores kept. */
  hand: number
  score: number
  /** What these rules call a bust. */
  bust: string
}

export default {
  title: 'How to play',
  leave: 'Skip',
  done: 'That is the game',
  keepAll: 'This time, keep all the dice that score.',
  now: {
    roll: 'This time, roll on, to see what can happen.',
    bank: 'This time, bank, to see what that does.',
  },
  keys: (dice: number) => `Keys: 1 to ${dice} keep a die, R rolls and B banks.`,
  play: 'Play a game',
  step: (step: number, of: number) => `Step ${step} of ${of}`,
  steps: {
    first: ({ dice, target }: Facts) => ({
      title: `Race to ${num(target)}.`,
      text: `You score with dice, and decide when to stop. Let’s play a few turns. Start by rolling all ${dice} dice.`,
    }),
    keep: () => ({
      title: 'Keep what scores.',
      text: 'A 1 is worth 100, and a 5 is worth 50. Tap both to keep them. Then roll the others for more.',
    }),
    bust: ({ bust }: Facts) => ({
      title: bust,
      text: 'None of the new dice scored, so the turn ends and its 150 points are lost. Roll to start your next turn.',
    }),
    triple: () => ({
      title: 'Three of a kind.',
      text: 'Three 4s are worth 400, three 5s 500, and so on. Nothing else scores here, so they are kept for you. Roll on.',
    }),
    hotDice: ({ dice }: Facts) => ({
      title: 'These all score.',
      text: `Keep them all. When every die has scored, you have hot dice: roll all ${dice} again and keep adding.`,
    }),
    more: () => ({
      title: 'Not yet.',
      text: 'These rules do not let you bank here, and the Bank button says why. Keep all that scores, and roll on.',
    }),
    bank: ({ hand }: Facts) => ({
      title: 'Time to bank.',
      text: `With these dice, this turn has ${num(hand)}. Bank it: that ends the turn, and no bad throw can take it away.`,
    }),
    banked: ({ score }: Facts) => ({
      title: `You have ${num(score)}.`,
      text: 'Those points are safe. In a game, the next player would roll now. Roll for one more turn.',
    }),
    choose: () => ({
      title: 'Now you decide.',
      text: 'Keep one 1 or both. Then bank and be safe, or roll for more. The Roll button shows the risk.',
    }),
    again: () => ({
      title: 'Your luck held.',
      text: 'Decide again. The fewer dice you roll, the more often nothing scores.',
    }),
  },
  end: {
    banked: ({ target }: Facts) => ({
      title: 'Safely banked.',
      text: `Roll or bank: that is the whole game. Players take turns, and race to ${num(target)}.`,
    }),
    bust: ({ target }: Facts) => ({
      title: 'One roll too many.',
      text: `You lose that turn’s points, but keep what you banked. Players take turns, and race to ${num(target)}.`,
    }),
  },
}
