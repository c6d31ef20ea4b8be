import { PRESETS, ruleSetSchema, type RuleSet } from '@tenk/rules'
import { beforeAll, describe, expect, it } from 'vitest'
import {
  chooseMove,
  decodeSolution,
  encodeSolution,
  seededRandom,
  simulate,
  solutionKey,
  solve,
  type Solution,
} from '../src/index.ts'
import { chancesOf, stakesOf } from '../src/prospects.ts'
import { standingAt } from '../src/standing.ts'
import { steadyPlan } from '../src/steady.ts'
import { toSteps } from '../src/steps.ts'
import { planTurn } from '../src/sweep.ts'
import known from './fixtures/strategy.json'
import { meanOf } from './support/games.ts'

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
      const stakes = stakesOf(rules, standingAt(rules, [me, them]), solution)
      const plan = planTurn(rules, stakes, toSteps(hand))
      const diceLeft = diceToRoll % rules.dice
      expect(Math.abs(plan.roll(toSteps(hand), diceLeft) - roll)).toBeLessThan(TOLERANCE)
      expect(Math.abs(plan.bank(toSteps(hand), diceLeft) - bank)).toBeLessThan(TOLERANCE)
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

describe('a stored solution', () => {
  const rules = { ...PRESETS.tenk, target: 1000 }
  const solution = solve(rules)
  const bytes = encodeSolution(solution)

  it('comes back the same, from any place in a buffer', () => {
    const shifted = Uint8Array.from([0, ...bytes]).subarray(1)
    expect(decodeSolution(rules, shifted)).toEqual(solution)
  })

  it('is refused when cut short, damaged, or of another target', () => {
    expect(decodeSolution(rules, bytes.subarray(8))).toBeNull()
    expect(decodeSolution(rules, bytes.slice().fill(255, 0, 8))).toBeNull()
    expect(decodeSolution(rules, new Uint8Array(bytes.length))).toBeNull()
    expect(decodeSolution(PRESETS.tenk, bytes)).toBeNull()
  })

  it('is shared only by rule sets that play alike', () => {
    const alike = { ...rules, threePairs: 750, stopBelowOpening: true }
    expect(solutionKey(alike)).toBe(solutionKey(rules))
    expect(solve(alike)).toEqual(solution)
    expect(solutionKey({ ...alike, dice: 6 })).not.toBe(solutionKey({ ...rules, dice: 6 }))
    expect(solutionKey({ ...rules, minimumBank: 50 })).not.toBe(solutionKey(rules))
  })
})
