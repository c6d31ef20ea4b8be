import { formats } from '../../i18n/language.ts'

const { num, count, list } = formats('en')

export default {
  you: 'You',
  rival: 'Rival',
  rivalNumber: (n: number) => `Rival ${n}`,
  offered: (hand: number, dice: number) =>
    `You may take over ${num(hand)} with ${count(dice, 'die', 'dice')}, or start from 0.`,
  brokenLink: 'This link is incomplete or damaged, so its position cannot be shown.',
  habits: {
    keepsTooMany: 'Keeping too many dice',
    keepsTooFew: 'Leaving points on the table',
    banksEarly: 'Banking too early',
    rollsTooLong: 'Rolling too long',
  },
  puzzle: {
    title: 'Puzzle',
    making: 'Looking for a puzzle…',
    none: 'No puzzle was found under these rules. Choose others.',
    level: (level: number, of: number) => `Level ${level} of ${of}`,
    fresh: 'A new position',
    fromGame: 'From a real game',
    fromOwnGame: 'From a game of yours',
    ask: 'Roll or bank?',
    askOffer: 'Take it over?',
    right: 'Well found.',
    wrong: (best: string) => `Not quite. Better: ${best}.`,
    keep: (faces: number[], only: boolean) =>
      `keep ${only ? 'only ' : ''}${faces.length === 1 ? 'the ' : ''}${list(faces.map(num))}`,
    andRoll: (keep: string, dice: number) => `${keep}, then roll ${count(dice, 'die', 'dice')}`,
    andBank: (keep: string, points: number) => `${keep}, then bank ${num(points)}`,
    afresh: 'start from 0',
    analyse: 'Analyse it',
    next: 'Next puzzle',
  },
  analysis: {
    title: 'Analysis',
    change: 'Change the position',
    hand: 'Kept this turn',
    fewer: 'One rival less',
    more: 'One rival more',
    thrown: 'The throw',
    add: (face: number) => `+${face}: add a ${face}`,
    remove: (face: number) => `Take away a ${face}`,
    clear: 'Clear',
    full: (dice: number) => `That is all ${dice} dice. Tap one to take it away.`,
    busts: (name: string) => `Busts in a row: ${name}`,
    starter: 'Who began',
    set: 'Set kept earlier',
    offerDice: 'Dice on offer',
    offerHand: 'Points on offer',
    none: 'None',
  },
  problems: {
    notPoints: 'Points must be whole numbers from 0 to 1,000,000.',
    notSteps: 'That cannot come up: points always go in steps of 50.',
    noThrow: 'Nothing has been thrown yet. Add the dice of a throw to see its choices.',
    bust: 'This throw is a bust, so there is nothing to choose.',
    winningThrow: 'Five of a kind wins at once under these rules, so there is nothing to choose.',
    otherRules: 'That cannot come up: the set or the offer does not fit these dice and rules.',
    noOffer: 'That cannot come up: a player on 0 gets no offer.',
    tooManyDice: (dice: number) => `That cannot come up: these rules have only ${dice} dice.`,
    over: (target: number) =>
      `That cannot come up: someone has reached ${num(target)}, and the game would be over.`,
    pastTarget: (target: number) =>
      `That cannot come up: your score and this turn may not pass ${num(target)}.`,
    hand: (hand: number, dice: number, nearest: number[]) =>
      `That cannot come up: no turn has kept ${num(hand)} with ${count(dice, 'die', 'dice')} to throw. Nearest to it: ${list(nearest.map(num))}.`,
    handWithSet: (hand: number, dice: number, nearest: number[]) =>
      `That cannot come up: no turn has kept that set and ${num(hand)} in all, with ${count(dice, 'die', 'dice')} to throw. Nearest to it: ${list(nearest.map(num))}.`,
  },
}
