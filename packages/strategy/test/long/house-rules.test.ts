import {
  BOT_LEVELS,
  newGame,
  PRESET_NAMES,
  PRESET_TURNS,
  PRESETS,
  ruleSetSchema,
  type Game,
  type RuleSet,
} from '@tenk/rules'
import { beforeAll, describe, expect, it } from 'vitest'
import {
  advise,
  chooseMove,
  decodeSolution,
  encodeSolution,
  gameLength,
  reviewGame,
  seededRandom,
  simulate,
  solutionKey,
  solve,
  solveCost,
  trySolve,
  type Solution,
} from '../../src/index.ts'
import { longRunOf } from '../../src/steady.ts'
import { toPoints } from '../../src/steps.ts'
import reference from '../fixtures/house-strategy.json'
import { anyMove, recordOf, sum } from '../support/games.ts'

describe.each(Object.entries(reference.strategy))('against a separate program: %s', (_, known) => {
  const rules = ruleSetSchema.parse(known.rules)
  let solution: Solution
  beforeAll(() => void (solution = solve(rules)))

  /** For each position: our choices, best first, each with the reference's win chance for it. */
  const compared = (using: Solution | null) =>
    known.positions.map(({ choices, ...position }) => {
      const advice = advise({ ...position, rules }, using)
      expect(advice.exact).toBe(using !== null && !rules.takeOver)
      expect(advice.choices).toHaveLength(choices.length)
      return advice.choices.map(({ hold, then, takeOver, winChance }) => {
        const faces = hold
          .map((at) => position.dice[at])
          .sort()
          .join('')
        const same = choices.find(
          (it) => it.faces === faces && it.then === then && it.takeOver === takeOver,
        )
        return {
          ours: winChance,
          theirs: same.winChance,
          cost: choices[0].winChance - same.winChance,
        }
      })
    })

  it('has the same win chances, or close ones where they are an estimate', () => {
    const [atStart, later] = rules.takeOver ? [0.002, 0.03] : [1e-5, 1e-5]
    expect(Math.abs(solution.winChances[0] - known.firstPlayerWins)).toBeLessThan(atStart)
    for (const { ours, theirs } of compared(solution).flat()) {
      expect(Math.abs(ours - theirs)).toBeLessThan(later)
    }
  })

  it('gives away under 0.2% a choice, with its solution and without', () => {
    for (const using of [solution, null]) {
      const costs = compared(using).map(([best]) => best.cost)
      expect(sum(costs) / costs.length).toBeLessThan(0.002)
    }
  })

  it('is stored whole, under a key of its own', () => {
    expect(decodeSolution(rules, encodeSolution(solution))).toEqual(solution)
    const plain = Object.fromEntries(
      Object.keys(PRESETS.tenk).map((field) => [field, rules[field]]),
    )
    expect(solutionKey(rules)).not.toBe(solutionKey(plain))
  })

  it('reviews games, in which luck and choices add up wherever it is exact', () => {
    for (const seed of [1, 2, 3, 4]) {
      const act = (game: Game, random: () => number) => anyMove(rules, game, random)
      const { exact, players } = reviewGame(recordOf({ rules, players: 2, seed, act }), solution)
      const [own, other] = players.map(({ luck, givenAway }) => luck - givenAway)
      expect(exact).toBe(!rules.takeOver)
      expect(players[0].start + own - other).toBeCloseTo(players[0].end, exact ? 9 : 0)
      expect(players.every(({ usualLuck }) => Number.isFinite(usualLuck))).toBe(true)
    }
  })
})

it('a solution of the sixteen fields keeps its key', () => {
  expect(solutionKey(PRESETS.farkle)).toBe(
    'v1:6,10000,500,false,0,300,fixed,false,0,0,1500,1500,2500,1500,false,true',
  )
})

describe('steady', () => {
  it('makes the published 620.855 points a turn under zilch', () => {
    expect(toPoints(longRunOf(PRESETS.zilch).perTurn)).toBeCloseTo(reference.zilchPointsPerTurn, 5)
  })

  it('banks sooner after two busts in a row, unless it has nothing to lose', () => {
    const table = { hand: 200, dice: [5, 5, 1, 2, 3, 4], waiting: [0, 1] }
    const typeOf = (score: number, busts: number) => {
      const game = { ...newGame(2), ...table, scores: [score, 0], busts: [busts, 0] }
      return chooseMove('steady', PRESETS.zilch, game, null, () => 0).type
    }
    expect([typeOf(5000, 0), typeOf(5000, 2), typeOf(0, 2)]).toEqual(['roll', 'bank', 'roll'])
  })
})

it.each(BOT_LEVELS)('%s takes a rich offer and declines a poor one', (level) => {
  const takes = (hand: number, waiting: number[]) => {
    const offer = { hand, dice: 6 - waiting.length, waiting, faces: [1, 1, 1, 5, 5, 2] }
    const game = { ...newGame(2), scores: [2000, 2000], offer }
    return chooseMove(level, PRESETS.greed, game, null, () => 0.5).takeOver
  }
  expect([takes(1000, [0, 1, 2]), takes(300, [0, 1, 2, 3, 4])]).toEqual([true, undefined])
})

const ENDLESS: RuleSet = {
  ...PRESETS.tenk,
  minimumBank: 1000,
  bustPenalty: 1000,
  blankPenalty: 1000,
}

describe('the length of a game', () => {
  it.each(PRESET_NAMES)('is as the picker says for %s', (name) => {
    expect(gameLength(PRESETS[name])).toEqual({ turns: PRESET_TURNS[name], endless: false })
  })

  it.each(['classic', 'zilch', 'dixMille'] as const)(
    'is about what steady takes under %s',
    (name) => {
      const [rules, random] = [PRESETS[name], seededRandom(1)]
      let turns = 0
      for (let game = 0; game < 200; game++) {
        simulate({
          ...{ rules, players: 1, random },
          act: (now) => chooseMove('steady', rules, now, null, random),
          watch: ({ turnEnded }) => (turns += turnEnded ? 1 : 0),
        })
      }
      expect(Math.abs(turns / 200 / PRESET_TURNS[name] - 1)).toBeLessThan(0.15)
    },
  )

  it('is flagged where penalties eat the points', () => {
    expect(gameLength({ ...ENDLESS, blankPenalty: 0 }).endless).toBe(true)
    expect(gameLength(ENDLESS)).toEqual({ turns: 1000, endless: true })
  })
})

describe('a solve', () => {
  it.each(['tavern', 'dixMille'] as const)('reports rising progress up to 1 under %s', (name) => {
    const shares: number[] = []
    solve({ ...PRESETS[name], target: 1000 }, (share) => shares.push(share))
    expect(shares.length).toBeGreaterThan(20)
    expect(shares).toEqual(shares.toSorted((a, b) => a - b))
    expect([shares[0] > 0 && shares[0] < 0.1, shares.at(-1)]).toEqual([true, 1])
  })

  it('gives up on rules that do not settle, or that need too large a table', () => {
    expect(trySolve(ENDLESS)).toBeNull()
    expect(() => solve({ ...PRESETS.zilch, target: 20000, equalTurns: true })).toThrow(RangeError)
  })

  it('has a cost by which short ones can go first', () => {
    const costs = (['tavern', 'classic', 'farkle', 'zehntausend', 'zilch'] as const).map((name) =>
      solveCost(PRESETS[name]),
    )
    expect(costs).toEqual(costs.toSorted((a, b) => a - b))
  })
})
