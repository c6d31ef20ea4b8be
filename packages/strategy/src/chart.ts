import { bustChanceAfter, type RuleSet } from '@tenk/rules'
import { usualBanking } from './banking.ts'
import { planTurn, type TurnPlan } from './plan.ts'
import { pointPayoffs } from './steady.ts'
import { toPoints, toSteps } from './steps.ts'
import { turnGraphOf } from './turn-graph.ts'
import { payoffsOf } from './win-chances.ts'

/** When to roll and when to bank, for a player who is on the board. */
export interface BankingChart {
  /** The two scores that `behind` and `ahead` are worked out for. */
  scores: { low: number; high: number }
  /** Most dice first. */
  rows: {
    /** How many dice a roll would throw. */
    dice: number
    bust: number
    /**
     * The least hand to bank, or null if none below the target is. `points` makes the most points of
     * the turn, exactly. The other two give the best chance to win a game of two, by the estimate.
     */
    bankFrom: Record<'points' | 'behind' | 'ahead', number | null>
  }[]
}

/** The scores of the one who is behind and the one who is ahead, as shares of the target. */
const [LOW, HIGH] = [0.25, 0.6]

export function bankingChart(rules: RuleSet): BankingChart {
  const goal = toSteps(rules.target)
  const [low, high] = [Math.round(LOW * goal), Math.round(HIGH * goal)]
  const toWin = (scores: number[]) =>
    payoffsOf(rules, { scores, busts: [], starter: 0, turnsLeft: null }, null)
  const forPoints = planTurn(rules, pointPayoffs(rules, usualBanking(rules)), 0, goal)
  const behind = planTurn(rules, toWin([low, high]), 0, goal - low)
  const ahead = planTurn(rules, toWin([high, low]), 0, goal - high)

  function leastToBank(plan: TurnPlan, column: number, most: number): number | null {
    for (let steps = 1; steps < most; steps++) {
      const banked = plan.bank(steps, column)
      if (banked > -Infinity && banked >= plan.roll(steps, column)) return toPoints(steps)
    }
    return null
  }

  const turn = { turn: 0, scores: [toPoints(low)], hand: 0, dice: [], waiting: [] }
  const rows = turnGraphOf(rules).columns.flatMap(({ leftover }, column) => {
    const { diceLeft, set, unconfirmed } = leftover
    if (set || unconfirmed) return []
    return {
      dice: diceLeft || rules.dice,
      bust: bustChanceAfter(rules, turn, { hand: 0, diceLeft }),
      bankFrom: {
        points: leastToBank(forPoints, column, goal),
        behind: leastToBank(behind, column, goal - low),
        ahead: leastToBank(ahead, column, goal - high),
      },
    }
  })
  return {
    scores: { low: toPoints(low), high: toPoints(high) },
    rows: rows.sort((a, b) => b.dice - a.dice),
  }
}
