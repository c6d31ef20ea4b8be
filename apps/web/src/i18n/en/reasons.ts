import type { Reason } from '@tenk/protocol'
import { formats } from '../language.ts'

export type Side = Reason['best']

const { num, count, percent } = formats('en')

const odds = ({ dice, bust }: Side) =>
  `${count(dice, 'die busts', 'dice bust')} ${percent(bust)} of the time`
const withDice = ({ dice, hand }: Side) =>
  `${count(dice, 'die', 'dice')} with ${hand > 0 ? num(hand) : 'nothing'} in hand`
const doing = (side: Side) =>
  side.then === 'roll' ? `rolling ${withDice(side)}` : `banking ${num(side.hand)}`
/** A penalty can make the mean negative. */
const brings = (mean: number, only = '') =>
  mean > 0 ? `brings ${only}${num(mean)}` : mean < 0 ? `loses you ${num(-mean)}` : 'brings nothing'
const risk = ({ dice, bust, hand }: Side) =>
  `roll ${dice}, you bust ${percent(bust)} of the time, and ${num(hand)} is at stake`

export default {
  only: 'There is no other choice, as you cannot bank yet.',
  sameMove: 'Rolling and banking are about as good as each other here.',
  sameDice: 'It makes next to no difference which of the two you choose.',
  atStake: (roll: Side) => `${odds(roll)}, and ${num(roll.hand)} is at stake.`,
  withFewer: (roll: Side) => `Even if you keep fewer dice and ${risk(roll)}.`,
  withOthers: (roll: Side) => `If you keep other dice and ${risk(roll)}.`,
  penalty: (cost: number) => `A bust would also take ${num(cost)} off your score.`,
  wins: (hand: number) => `Banking ${num(hand)} wins the game.`,
  loses: (total: number, lead: number) =>
    `This is your last turn. Stopping on ${num(total)} does not beat ${num(lead)}.`,
  chase: (needed: number, roll: Side) =>
    `This is your last turn, and it needs ${num(needed)} to take the lead. Your best chance is to roll ${withDice(roll)}.`,
  points: {
    roll: (mean: number, hand: number) =>
      `Rolling on brings ${num(mean)} on average, which is more than banking ${num(hand)}.`,
    bank: (mean: number, hand: number) =>
      `Rolling on ${brings(mean, 'only ')} on average, so bank ${num(hand)}.`,
    keepFewer: (dice: number) =>
      `Keep fewer dice, so that you have ${count(dice, 'die', 'dice')} to roll.`,
    thisRoll: (roll: Side) =>
      `Rolling ${withDice(roll)} busts ${percent(roll.bust)} of the time, and ${brings(roll.mean)} on average.`,
    thatRoll: (roll: Side) =>
      `Rolling ${withDice(roll)} busts ${percent(roll.bust)} of the time, and ${brings(roll.mean, 'only ')}.`,
    holdMore: (roll: Side, less: number) =>
      `You roll ${count(roll.dice, 'die', 'dice')} either way, so do it with ${num(roll.hand)} in hand, and not just ${num(less)}.`,
    bankMore: (more: number, less: number) =>
      `If you stop, take the points: you can bank ${num(more)}, and not just ${num(less)}.`,
  },
  compared: {
    odds: (roll: Side) => `${odds(roll)}.`,
    more: (side: Side, than: Side) => `For points alone, ${doing(side)} beats ${doing(than)}.`,
    same: (side: Side, as: Side) => `For points alone, ${doing(side)} is as good as ${doing(as)}.`,
  },
  but: {
    behind: (total: number, lead: number) =>
      `But banking leaves you on ${num(total)} against ${num(lead)}, so you need to take more risk.`,
    ahead: (total: number, lead: number) =>
      `But banking puts you on ${num(total)} against ${num(lead)}, so you can take less risk.`,
    lead: (total: number) =>
      `But ${num(total)} can still be beaten in the final round, so a bigger lead is worth the risk.`,
    threat: (toGo: number) =>
      `But a rival is only ${num(toGo)} from the target, so you need to take more risk.`,
    nearly: (toGo: number) =>
      `But banking leaves you only ${num(toGo)} from the target, so safety counts for more than extra points.`,
    short: (toGo: number) =>
      `But banking leaves you ${num(toGo)} short of the target, and rolling on may get you there this turn.`,
    exact: (toGo: number) =>
      `But you must score exactly ${num(toGo)} more, so what you leave yourself counts for more than points.`,
    opening: 'But you are not on the board yet, and getting there makes every later turn easier.',
    streak: 'But a bust would bring you nearer to the penalty for three in a row.',
    offer: ({ hand, dice }: Side) =>
      `But after that bank, the next player could take over ${num(hand)} with ${count(dice, 'die', 'dice')}.`,
    scores: (best: Side) => `But at these scores, ${doing(best)} wins more often.`,
    sooner: (best: Side) => `But on your score, ${doing(best)} gets you to the target sooner.`,
  },
}
