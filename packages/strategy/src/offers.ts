// What a bank hands on under `takeOver`. An exact answer would need a table for every offer, so this
// is an estimate: the receiver declines, takes the offer for its points, or takes it and goes all out.
import { hasFinalRound, isOffered, takeOverChoice, type RuleSet } from '@tenk/rules'
import { usualBanking } from './banking.ts'
import { chaseFrom, reachOf } from './chase.ts'
import { between } from './race.ts'
import { perRuleSet } from './rule-key.ts'
import { pointPayoffs } from './steady.ts'
import { toPoints, toSteps } from './steps.ts'
import { planTurn } from './plan.ts'
import { turnGraphOf } from './turn-graph.ts'

/** For each column: the column from which the receiver of a bank there would throw. */
export const offeredColumns = perRuleSet((rules) => {
  const { columns, columnOf } = turnGraphOf(rules)
  return columns.map(({ leftover }) => {
    const offer = { hand: 0, dice: leftover.diceLeft || rules.dice, waiting: [] }
    const taking = takeOverChoice(rules, {
      turn: 0,
      scores: [],
      hand: 0,
      dice: [],
      waiting: [],
      offer,
    })
    return taking ? columnOf(taking) : 0
  })
})

/** Larger offers gain in proportion. */
const LARGEST_OFFER = 160
const ROUNDS = 16

/** The steps that an offer gains its receiver over a fresh turn, net of what they hand on in turn. */
const gainsOf = perRuleSet((rules) => {
  const offered = offeredColumns(rules)
  const width = offered.length
  const gains = new Float64Array((LARGEST_OFFER + 1) * width)
  const gainOf = (steps: number, column: number) =>
    (gains[Math.min(steps, LARGEST_OFFER) * width + column] ?? 0) *
    Math.max(steps / LARGEST_OFFER, 1)
  const bank = (steps: number, column: number) => steps - gainOf(steps, column)
  const payoffs = { ...pointPayoffs(rules, usualBanking(rules)), bank, handsOn: true }
  for (let round = 0; round < ROUNDS; round++) {
    const plan = planTurn(rules, { ...payoffs, enough: LARGEST_OFFER + 1 })
    gains.forEach((old, cell) => {
      const taken = plan.roll(Math.floor(cell / width), offered[cell % width] ?? 0)
      // Each round goes halfway, since a full step would swing to and fro.
      gains[cell] = (old + Math.max(taken - plan.roll(0, 0), 0)) / 2
    })
  }
  return gainOf
})

/** In steps: how far a closer passes the target, and the need below which a receiver goes all out. */
const USUAL_OVERSHOOT = 5
const NEAR_TARGET = 4
const SMALL_GAIN = 0.01

/** The banker's win chance on a score, as it depends on the receiver's turn. */
export interface Replies {
  /** Before the turn, had the receiver this score and no offer. */
  before(score: number, receiver: number): number
  /** After the receiver has bust. */
  afterBust(score: number): number
}

/** The win chance of a player on `own` who banks short of the target, ahead of a player on `receiver`. */
export function chanceAfterOffer(rules: RuleSet, own: number, receiver: number, replies: Replies) {
  const goal = toSteps(rules.target)
  const [gainOf, offered, reach] = [gainsOf(rules), offeredColumns(rules), reachOf(rules)]
  const comeBack = hasFinalRound(rules) ? chaseFrom(rules, 1) : () => 0
  return (steps: number, column: number): number => {
    const score = own + steps
    const declined = replies.before(score, receiver)
    if (!isOffered(rules, toPoints(receiver), toPoints(steps))) return declined
    const need = goal - receiver - steps
    const arrives = reach(need, offered[column])
    const lead = Math.max(goal, receiver + steps) + USUAL_OVERSHOOT - score
    const allOut = (1 - arrives) * replies.afterBust(score) + arrives * comeBack(lead)
    const gain = need > NEAR_TARGET ? gainOf(steps, column) : 0
    if (gain < SMALL_GAIN) return Math.min(declined, allOut)
    const forPoints = between(
      (at) => replies.before(score, at),
      Math.min(receiver + gain, goal - 1),
    )
    return Math.min(declined, allOut, forPoints)
  }
}
