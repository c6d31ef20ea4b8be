import {
  costOf,
  gameAt,
  positionOf,
  PUZZLE_LEVELS,
  reasonSchema,
  type Reason,
} from '@tenk/protocol'
import { choiceMade, newGame, play, PRESET_NAMES, PRESETS, type RuleSet } from '@tenk/rules'
import { expect, test } from 'vitest'
import {
  advise,
  chooseMove,
  makePuzzle,
  randomThrower,
  seededRandom,
  simulate,
  solve,
} from '../../src/index.ts'
import { meanOf, randomHouseRules } from '../support/games.ts'
import { expectTrueReasons } from '../support/reasons.ts'

const PUZZLES = 1000
/** Short games keep the solves quick. */
const short = (rules: RuleSet): RuleSet => ({ ...rules, target: 2000 })

test.each(PRESET_NAMES)('an eighth of a thousand puzzles holds against the solver: %s', (name) => {
  const rules = short(PRESETS[name])
  const solution = solve(rules)
  const positions = new Set<string>()
  const count = PUZZLES / PRESET_NAMES.length
  for (let seed = 0; seed < count; seed++) {
    const level = 1 + (seed % PUZZLE_LEVELS)
    const puzzle = makePuzzle(rules, level, seed, solution)
    if (!puzzle) throw new Error(`Seed ${seed} gave no puzzle.`)
    const { position, advice, tempting } = puzzle
    const [best, second] = advice.choices
    expect(puzzle.level).toBe(level)
    expect(advice).toEqual(advise({ ...position, rules }, solution))
    expect(costOf(advice.choices[tempting], best)).toBeGreaterThanOrEqual(0.005)
    expect(costOf(second, best)).toBeGreaterThanOrEqual(0.002)
    expectTrueReasons(rules, gameAt(rules, position), advice)
    // From level 3 on, counting points leads astray.
    if (level >= 3) expect(advice.reasons?.[tempting]?.cause).not.toBe('points')
    positions.add(JSON.stringify(position))
  }
  expect(positions.size).toBeGreaterThan(0.9 * count)

  // What tempts in a puzzle that was made before the solve is wrong by the solver too.
  for (let seed = 0; seed < 12; seed++) {
    const puzzle = makePuzzle(rules, 1 + (seed % PUZZLE_LEVELS), seed, null)
    if (!puzzle) throw new Error(`Seed ${seed} gave no puzzle.`)
    const { hold, then, takeOver } = puzzle.advice.choices[puzzle.tempting]
    const [best] = advise({ ...puzzle.position, rules }, solution).choices
    expect(puzzle.advice.exact).toBe(false)
    expect([best.hold, best.then, best.takeOver]).not.toEqual([hold, then, takeOver])
  }
})

test('reasons are true all through games of one, two and three, under presets and house rules', () => {
  const random = seededRandom(1)
  const house = Array.from({ length: 4 }, () => randomHouseRules(random, 2500))
  const causes = new Set<Reason['cause']>()
  // A longer game leaves room for what matters far from the target.
  for (const rules of [
    ...Object.values(PRESETS).map(short),
    PRESETS.classic,
    PRESETS.zilch,
    ...house,
  ]) {
    for (const players of [1, 2, 2, 3]) {
      let moves = 0
      simulate({
        rules,
        players,
        random,
        act(game) {
          const position = positionOf(rules, game, [])
          if ((game.dice.length > 0 || game.offer) && moves++ < 60) {
            const advice = advise({ ...position, rules }, null)
            expectTrueReasons(rules, gameAt(rules, position), advice)
            for (const { cause } of advice.reasons ?? []) causes.add(cause)
          }
          return chooseMove('steady', rules, game, null, random)
        },
      })
    }
  }
  expect([...causes].sort()).toEqual([...reasonSchema.shape.cause.options].sort())
})

test('what rolling on is said to bring is what it brings in play', () => {
  const rules = { ...PRESETS.tenk, opening: 0 }
  const position = { scores: [1000, 1000], hand: 100, dice: [1, 2, 3, 4] }
  const [reason] = advise({ ...position, rules }, null).reasons ?? []
  const start = { ...newGame(2), ...position, dice: [1, 2, 3, 4, 1], waiting: [4] }
  expect(choiceMade(rules, start, { hold: [0] })).toMatchObject({ hand: 200, diceLeft: 3 })
  const thrower = randomThrower(seededRandom(2))
  const gains = Array.from({ length: 5000 }, () => {
    let played = play(rules, start, { type: 'roll', hold: [0] }, thrower)
    while (played.ok && !played.outcome.turnEnded) {
      const { game } = played
      played = play(rules, game, chooseMove('steady', rules, game, null, Math.random), thrower)
    }
    return played.ok ? played.game.scores[0] - 1000 : NaN
  })
  const { mean, margin } = meanOf(gains)
  const roll = [reason.best, reason.other].find(({ then }) => then === 'roll')
  expect(Math.abs((roll?.mean ?? NaN) - mean)).toBeLessThan(margin)
})
