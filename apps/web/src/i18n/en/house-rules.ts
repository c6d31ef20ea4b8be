import { formats } from '../language.ts'

const { num, count, percent } = formats('en')

const dice = (n: number) => count(n, 'die', 'dice')

export default {
  holds: {
    lowStraight: 'Low straight',
    highStraight: 'High straight',
    addToSet: 'Added to the set',
    noScore: 'No score',
    lastPair: 'Last pair',
  },
  noScore: (points: number) =>
    `Nothing scores, and that is worth ${num(points)}. Keep them all: they are hot dice.`,
  lastPair: 'The last two dice match. They score nothing, but keep them and all roll again.',
  allAgain: 'Hot dice: all were rolled again',
  set: (face: number, points: number) =>
    `A set of ${face}s is waiting: another ${face} adds ${num(points)}.`,
  addsNothing: (face: number) =>
    `Under these rules, another ${face} adds nothing to those you keep.`,
  confirm: {
    note: 'These dice must be confirmed: roll again, and score, before you bank.',
    short: 'Confirm with another roll',
  },
  exact: {
    goal: (target: number) => `Exactly ${num(target)}`,
    toGo: (points: number) => `${num(points)} to go`,
    needed: (points: number) => `Exactly ${num(points)} to go.`,
    short: (points: number) => `${num(points)} more to finish`,
    die: 'would pass the target',
    some: (needed: number) =>
      `Only ${num(needed)} to go, so dice that would pass the target cannot be kept.`,
    tooMany: (over: number, target: number) => `That would pass ${num(target)} by ${num(over)}.`,
    hit: (target: number) => `That makes exactly ${num(target)}. A bank wins the game.`,
    bust: (target: number) => `All that scored would have passed ${num(target)}, so it is a bust.`,
    news: 'past the target',
  },
  equalTurns: {
    caption: (score: number) => `${num(score)} to beat by the end of the round`,
    more: (n: number) =>
      `Equal turns: the round will be finished, with ${count(n, 'turn', 'turns')} after this one.`,
    last: 'Equal turns: this is the last turn of the round, and of the game.',
    wins: 'Equal turns: this round is complete, so there is no final round.',
  },
  busts: {
    inARow: (n: number) => (n === 1 ? '1 bust' : `${n} busts in a row`),
    next: (cost: number) => `next −${num(cost)}`,
    blank: (cost: number) => `bust with all dice −${num(cost)}`,
  },
  about: (name: string) => ({
    warning: (cost: number) =>
      `One more bust is the third in a row, and costs ${name} ${num(cost)}.`,
    blankWarning: (cost: number) =>
      `If all the dice are thrown and none scores, it costs ${name} ${num(cost)}.`,
    paid: (why: string, points: number) => `${why}: ${num(points)} comes off ${name}’s score.`,
    unpaid: (why: string) => `${why}, but ${name} has no points to lose.`,
    offBoard: `${name} is off the board again.`,
    offer: (hand: number, n: number, bust: number) =>
      `${name} may take over ${num(hand)} with ${dice(n)} (${percent(bust)} bust), or start from 0.`,
    tookAndWon: `${name} took over, and threw the winning dice.`,
    tookOver: (hand: number) => `${name} took over ${num(hand)}.`,
  }),
  you: {
    warning: (cost: number) => `One more bust is the third in a row, and costs you ${num(cost)}.`,
    blankWarning: (cost: number) =>
      `If all the dice are thrown and none scores, it costs you ${num(cost)}.`,
    paid: (why: string, points: number) => `${why}: ${num(points)} comes off your score.`,
    unpaid: (why: string) => `${why}, but you have no points to lose.`,
    offBoard: 'You are off the board again.',
    offer: (hand: number, n: number, bust: number) =>
      `You may take over ${num(hand)} with ${dice(n)} (${percent(bust)} bust), or start from 0.`,
    tookAndWon: 'You took over, and threw the winning dice.',
    tookOver: (hand: number) => `You took over ${num(hand)}.`,
  },
  penalty: {
    title: (points: number) => `Penalty! −${num(points)}`,
    third: 'Third bust in a row',
    blank: 'Not one of the dice scored',
    both: 'Third bust in a row, and not one die scored',
    news: (points: number) => `penalty ${num(points)}`,
  },
  offer: {
    tray: 'On offer',
    risk: 'A bust loses only this turn.',
    penalty: (cost: number) => `A bust can also cost ${num(cost)}.`,
    keys: 'T takes over, and R rolls all the dice.',
    take: (hand: number) => `Take over ${num(hand)}`,
    dice,
    decline: 'from 0',
  },
}
