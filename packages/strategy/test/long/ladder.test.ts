import { BOT_LEVELS, PRESETS, type BotLevel, type Game, type RuleSet } from '@tenk/rules'
import { expect, it } from 'vitest'
import { chooseMove, seededRandom, simulate } from '../../src/index.ts'
import { randomHouseRules } from '../support/games.ts'

const GAMES = 1500
/** Two standard errors of a share of wins near a half. */
const MARGIN = 1 / Math.sqrt(GAMES)

// `perfect` is too close to `steady` for wins to tell, so the review's tests and the benchmark do that.
it.each(BOT_LEVELS.slice(1, -1))('%s beats the rival before it in a quick game', (level) => {
  const place = BOT_LEVELS.indexOf(level)
  const [rules, random] = [PRESETS.tavern, seededRandom(place)]
  const act = (game: Game) => chooseMove(BOT_LEVELS[place - game.turn], rules, game, null, random)
  const winners = Array.from(
    { length: GAMES },
    (_, game) => simulate({ rules, players: 2, starter: game % 2, random, act }).winner,
  )
  expect(winners.filter((winner) => winner === 0).length / GAMES).toBeGreaterThan(0.5 + MARGIN)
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
