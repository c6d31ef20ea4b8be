import { newGame, play, PRESETS, type Outcome, type RuleSet } from '@tenk/rules'
import { expect, test } from 'vitest'
import { allThatScore } from '../src/board/picking.ts'
import { stepAfter } from '../src/screens/lesson/steps.ts'

/** Keeps all that scores, makes each step's move, and rolls wherever there is a choice. */
function follow(rules: RuleSet) {
  const [outcomes, names]: [Outcome[], string[]] = [[], []]
  let game = newGame(1)
  for (let step; (step = stepAfter(rules, game, outcomes));) {
    const { name, move: type = 'roll', throws } = step
    const hold = allThatScore(rules, game)?.hold ?? []
    const played = play(rules, game, { type, hold }, (_, count) => throws.slice(0, count))
    if (!played.ok || names.push(name) > 30) throw new Error(`Stuck after ${names.join()}.`)
    expect(played.outcome.thrown.length).toBeLessThanOrEqual(throws.length)
    game = played.game.over ? newGame(1) : played.game
    outcomes.push(played.outcome)
  }
  return { outcomes, names }
}

const HOUSE: Record<string, Partial<RuleSet>> = {
  'a high opening': { opening: 2000, minimumBank: 1000, mustRollHotDice: true },
  'sets to confirm': { confirmSets: true, addToSets: true, lastPair: true, takeOver: true },
  'a short game': { target: 1000, opening: 1000 },
  'an exact finish': { target: 1000, opening: 2000, exactFinish: true },
}
const house = Object.entries(HOUSE).flatMap(([name, fields]) =>
  [PRESETS.classic, PRESETS.zilch].map((rules) => [name, { ...rules, ...fields }] as const),
)

test.each([...Object.entries(PRESETS), ...house])(
  'the lesson shows what it says, and comes to an end: %s',
  (_, rules) => {
    const { outcomes } = follow(rules)
    expect(outcomes[1]).toMatchObject({ bust: true, points: -150 })
    expect(outcomes[4]).toMatchObject({ hotDice: true })
    expect(outcomes.at(-1)?.turnEnded).toBe(true)
  },
)

test.each(['tavern', 'classic', 'farkle'] as const)('it makes no detour under %s', (preset) => {
  expect(follow(PRESETS[preset]).names.join(' ')).toBe(
    'first keep bust triple hotDice bank banked choose again',
  )
})
