import { PRESETS, ruleSetSchema, type RuleSet } from '@tenk/rules'
import { beforeAll, describe, expect, it } from 'vitest'
import { chooseMove, seededRandom, simulate, solve, type Solution } from '../../src/index.ts'
import { chancesOf, payoffsOf } from '../../src/win-chances.ts'
import { standingAt } from '../../src/standing.ts'
import { steadyPlan } from '../../src/steady.ts'
import { toSteps } from '../../src/steps.ts'
import { planTurn } from '../../src/plan.ts'
import { turnGraphOf } from '../../src/turn-graph.ts'
import known from '../fixtures/strategy.json'
import { meanOf } from '../support/games.ts'

const TOLERANCE = 1e-5

describe.each(Object.entries(known))('against a separate program: %s', (_, answers) => {
  const rules = ruleSetSchema.parse(answers.rules)
  let solution: Solution
  beforeAll(() => void (solution = solve(rules)))

  it('has the same win chances at the start of a turn', () => {
    for (const { me, them, chance } of answers.winChanceAtTurnStart) {
      const [own = NaN] = chancesOf(rules, standingAt(rules, [me, them]), solution)
      expect(Math.abs(own - chance)).toBeLessThan(TOLERANCE)
    }
  })

  it('has the same win chances for rolling and for banking', () => {
    for (const { me, them, hand, diceToRoll, roll, bank } of answers.afterAHold) {
      const payoffs = payoffsOf(rules, standingAt(rules, [me, them]), solution)
      const plan = planTurn(rules, payoffs, toSteps(hand))
      const column = turnGraphOf(rules).columns.findIndex(
        ({ leftover }) => leftover.diceLeft === diceToRoll % rules.dice,
      )
      expect(Math.abs(plan.roll(toSteps(hand), column) - roll)).toBeLessThan(TOLERANCE)
      expect(Math.abs(plan.bank(toSteps(hand), column) - bank)).toBeLessThan(TOLERANCE)
    }
  })
})

it.each(['tenk', 'sixPlain', 'farkle'] as const)('finds the best mean turn of %s', (name) => {
  const { rules, bestMeanTurnOnTheBoard } = known[name]
  const mean = 50 * steadyPlan(ruleSetSchema.parse(rules), 1).roll(0, 0)
  expect(Math.abs(mean - bestMeanTurnOnTheBoard)).toBeLessThan(TOLERANCE)
})

const SHORT_GAMES: Record<string, RuleSet> = {
  classic: { ...PRESETS.classic, target: 2000 },
  'a final round': { ...PRESETS.farkle, target: 1500 },
  'forced rolls and a least bank': {
    ...PRESETS.tenk,
    target: 1500,
    minimumBank: 350,
    mustRollHotDice: true,
    fiveOfAKindWins: true,
    finalRound: true,
  },
}

describe.each(Object.entries(SHORT_GAMES))('against games in the reducer: %s', (_, rules) => {
  const solution = solve(rules)
  const random = seededRandom(1)
  const perfectPlay = {
    rules,
    random,
    act: (game: Parameters<typeof chooseMove>[2]) =>
      chooseMove('perfect', rules, game, solution, random),
  }

  it('foretells how often the starter wins', () => {
    const wins = Array.from({ length: 4000 }, () =>
      Number(simulate({ ...perfectPlay, players: 2 }).winner === 0),
    )
    const { mean, margin } = meanOf(wins)
    expect(Math.abs(mean - (solution.winChances[0] ?? NaN))).toBeLessThan(margin)
  })

  it('foretells how many turns a player alone takes', () => {
    const counts = Array.from({ length: 4000 }, () => {
      let turns = 0
      simulate({
        ...perfectPlay,
        players: 1,
        watch: ({ turnEnded }) => (turns += Number(turnEnded === true)),
      })
      return turns
    })
    const { mean, margin } = meanOf(counts)
    expect(Math.abs(mean - (solution.expectedTurns[0] ?? NaN))).toBeLessThan(margin)
  })
})
