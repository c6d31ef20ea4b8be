import type { Action, BotLevel, Game, GameRecord, Move, RuleSet } from '@tenk/rules'
import { chooseMove, reviewGame, seededRandom, simulate, type Solution } from '@tenk/strategy'

export type Bot = (rules: RuleSet, game: Game, random: () => number) => Action

/** The entrant is measured, and its rivals all play alike. `estimate` is perfect without a solution. */
export interface Match {
  entrant: BotLevel | 'estimate' | Bot
  rival: BotLevel
  players: number
}

interface Setup {
  rules: RuleSet
  solution: Solution
  games: number
  seed: number
  plain: boolean
}

export interface Rate {
  mean: number
  /** Half of the 95% interval. */
  margin: number
}

const Z_95 = 1.96

const meanOf = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length

function rateOf(values: number[]): Rate {
  const mean = meanOf(values)
  const variance = meanOf(values.map((value) => (value - mean) ** 2))
  return { mean, margin: Z_95 * Math.sqrt(variance / (values.length - 1)) }
}

function playGame(match: Match, setup: Setup, starter: number, random: () => number): GameRecord {
  const { rules, solution } = setup
  const moves: Move[] = []
  function act(game: Game) {
    const level = game.turn === 0 ? match.entrant : match.rival
    if (typeof level === 'function') return level(rules, game, random)
    return level === 'estimate'
      ? chooseMove('perfect', rules, game, null, random)
      : chooseMove(level, rules, game, solution, random)
  }
  const { scores, over, winner } = simulate({
    ...{ rules, players: match.players, starter, random, act },
    watch: (outcome) => moves.push({ step: moves.length + 1, by: 'bot', ...outcome }),
  })
  return {
    ...{ format: 1, id: '', rules, players: scores.map(String), starter, moves },
    ...{ scores: [...scores], over, winner },
    fairness: { commitment: '', entropy: [], secret: null },
  }
}

/**
 * The entrant's share of wins, and for two players that share less the luck that the review finds.
 * Luck is 0 on average, so both measure the same, but the second needs far fewer games.
 */
export function playMatch(match: Match, setup: Setup): { wins: Rate; skill: Rate | null } {
  const random = seededRandom(setup.seed)
  const adjusts = match.players === 2 && !setup.plain
  const [wins, skills]: [number[], number[]] = [[], []]
  // One value for each round of starters, so that the starter's advantage adds no scatter.
  for (let played = 0; played < setup.games; played += match.players) {
    const round = Array.from({ length: match.players }, (_, starter) => {
      const record = playGame(match, setup, starter, random)
      const [own, other] = adjusts ? reviewGame(record, setup.solution).players : []
      return { won: Number(record.winner === 0), luck: (own?.luck ?? 0) - (other?.luck ?? 0) }
    })
    wins.push(meanOf(round.map(({ won }) => won)))
    skills.push(meanOf(round.map(({ won, luck }) => won - luck)))
  }
  return { wins: rateOf(wins), skill: adjusts ? rateOf(skills) : null }
}
