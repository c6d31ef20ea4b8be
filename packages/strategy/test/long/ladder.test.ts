import { BOT_LEVELS, PRESETS, type BotLevel, type Game, type RuleSet } from '@tenk/rules'
import { expect, it } from 'vitest'
import { chooseMove, reviewGame, seededRandom, simulate, solve } from '../../src/index.ts'
import { meanOf, randomHouseRules, recordOf } from '../support/games.ts'

const GAMES = 150
const quick = PRESETS.tavern
const solution = solve(quick)

// Luck is 0 on average, so taking it out leaves the share of wins, from far fewer games.
it.each(BOT_LEVELS.slice(1))('%s beats the rival before it in a quick game', (level) => {
  const place = BOT_LEVELS.indexOf(level)
  const act = (game: Game, random: () => number) =>
    chooseMove(BOT_LEVELS[place - game.turn], quick, game, solution, random)
  const shares = Array.from({ length: GAMES }, (_, seed) => {
    const [own, other] = reviewGame(
      recordOf({ rules: quick, players: 2, seed, act }),
      solution,
    ).players
    return own.end - (own.luck - other.luck) - (own.start - 0.5)
  })
  const { mean, margin } = meanOf(shares)
  // Half of this margin is the 95% interval.
  expect(mean - margin / 2).toBeGreaterThan(0.5)
})

const MOST_MOVES = 20_000

function movesAlone(level: BotLevel, rules: RuleSet, random: () => number): number {
  let moves = 0
  const act = (game: Game) =>
    ++moves < MOST_MOVES ? chooseMove(level, rules, game, null, random) : { type: 'end' as const }
  simulate({ rules, players: 1, random, act })
  return moves
}

it.each(['timid', 'reckless', 'sharp'] as const)(
  '%s reaches the target by itself, also under heavy penalties',
  (level) => {
    const random = seededRandom(1)
    const harsh = [
      { ...PRESETS.classic, bustPenalty: 1000 },
      { ...PRESETS.classic, blankPenalty: 1000 },
      { ...PRESETS.dixMille, bustPenalty: 500 },
    ]
    const any = Array.from({ length: 6 }, () => randomHouseRules(random, 5000))
    for (const rules of [...Object.values(PRESETS), ...harsh, ...any])
      expect(movesAlone(level, rules, random), JSON.stringify(rules)).toBeLessThan(MOST_MOVES)
  },
)
