import { HABITS } from '@tenk/protocol'
import { PRESETS, type BotLevel, type GameRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { chooseMove, gameFigures, makePuzzle, reviewGame, skillOf, solve } from '../../src/index.ts'
import { recordOf, sum } from '../support/games.ts'

const rules = PRESETS.tavern
const solution = solve(rules)

/** A person who plays as `level` does, against a steady bot. */
const gameOf = (level: BotLevel, seed: number) =>
  recordOf({
    rules,
    players: 2,
    seed,
    act: (game, random) => chooseMove(game.turn ? 'steady' : level, rules, game, solution, random),
    by: (player) => (player ? 'bot' : 'person'),
  })

const costsOf = (record: GameRecord) => gameFigures(record, solution, [])[0].costs

/** A game that the bot wins in its first turn does not count, and is played again. */
function skillAfter(level: BotLevel, games: number, firstSeed: number) {
  const costs = []
  for (let seed = firstSeed; costs.length < games; seed++) {
    const game = costsOf(gameOf(level, seed))
    if (game) costs.push(game)
  }
  return skillOf(costs)
}

test('ten games put steady above easy at least 95 times in 100', () => {
  const rounds = Array.from({ length: 100 }, (_, round) => [
    skillAfter('steady', 10, 40 * round).skill.givenAway,
    skillAfter('easy', 10, 40 * round + 20).skill.givenAway,
  ])
  expect(rounds.filter(([steady, easy]) => steady < easy).length).toBeGreaterThanOrEqual(95)
})

test.for([
  ['timid', 'banksEarly'],
  ['reckless', 'rollsTooLong'],
] as const)('the first habit of %s is %s', ([level, habit]) => {
  for (const seed of [0, 100, 200, 300, 400]) {
    expect(skillAfter(level, 10, seed).habits[0].kind).toBe(habit)
  }
})

test('a game’s costs are the review’s, habit by habit, whatever accuracy leaves out', () => {
  for (const seed of [1, 2, 3]) {
    const record = gameOf('easy', seed)
    const { givenAway, habits } = costsOf(record)
    const { players, mistakes } = reviewGame(record, solution)
    expect(givenAway).toBeCloseTo(players[0].givenAway, 9)
    for (const kind of HABITS) {
      const own = mistakes.filter(({ player, habit }) => player === 0 && habit === kind)
      expect(habits[kind] ?? 0).toBeCloseTo(sum(own.map(({ cost }) => cost)), 2)
    }
    const [unjudged] = gameFigures(record, solution, [[0, Infinity]])
    expect(unjudged).toMatchObject({ choices: 0, costs: { givenAway, habits } })
  }
})

test('advice, a stand-in, an early end, a head start or an estimate leaves a game out', () => {
  const record = gameOf('easy', 2)
  const withFirstMove = (change: object) => ({
    ...record,
    moves: record.moves.with(0, { ...record.moves[0], ...change }),
  })
  const quit = { type: 'quit', player: 1, step: 5, by: 'person', hold: [], thrown: [], points: 0 }
  expect(costsOf(record)).toBeDefined()
  expect(costsOf(withFirstMove({ advised: true }))).toBeUndefined()
  expect(costsOf(withFirstMove({ by: 'standIn' }))).toBeUndefined()
  expect(costsOf({ ...record, moves: [...record.moves.slice(0, 4), quit] })).toBeUndefined()
  expect(
    costsOf({ ...record, moves: record.moves.slice(0, 4), headStarts: [0, 500] }),
  ).toBeUndefined()
  expect(gameFigures(record, null, [])[0].costs).toBeUndefined()
  expect(gameFigures(record, solution, [])[1].costs).toBeUndefined()
})

test.for(HABITS)('the puzzles for %s tempt with just that mistake', (habit) => {
  for (let seed = 0; seed < 10; seed++) {
    const { advice, tempting } = makePuzzle(rules, habit, seed, solution)
    const [best, wrong] = [advice.choices[0], advice.choices[tempting]]
    const moreDice = Math.sign(wrong.hold.length - best.hold.length)
    expect({ best: best.then, wrong: wrong.then, moreDice }).toMatchObject(
      {
        keepsTooMany: { best: 'roll', wrong: 'roll', moreDice: 1 },
        keepsTooFew: { wrong: best.then, moreDice: -1 },
        banksEarly: { best: 'roll', wrong: 'bank' },
        rollsTooLong: { best: 'bank', wrong: 'roll' },
      }[habit],
    )
    expect(best.winChance - wrong.winChance).toBeGreaterThan(0.002)
  }
})
