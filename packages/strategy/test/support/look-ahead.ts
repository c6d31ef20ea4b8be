// The solver prunes holds, merges throws and cuts turns short. This does none of that: it looks one
// move ahead through the reducer. Only best play agrees with itself in every position.
import {
  choicesOf,
  distinctThrows,
  play,
  type Action,
  type Choice,
  type Game,
  type RuleSet,
} from '@tenk/rules'
import { appraise } from '../../src/appraise.ts'
import { seededRandom, simulate, solve, type Solution } from '../../src/index.ts'
import { anyMove, sum } from './games.ts'

function lookAhead(rules: RuleSet, game: Game, solution: Solution): number {
  const alone = game.scores.length === 1
  const known = new Map<string, number>()
  const worthOf = (action: Action, faces: number[]) => {
    const played = play(rules, game, action, () => faces)
    if (!played.ok) return -Infinity
    const { game: after, outcome } = played
    if (after.over) return alone ? -1 : Number(after.winner === game.turn)
    const key = JSON.stringify(after)
    const worth = known.get(key) ?? appraise(rules, after, solution).worths[game.turn] ?? NaN
    known.set(key, worth)
    return alone && outcome.turnEnded ? worth - 1 : worth
  }
  const rolling = ({ hold, diceLeft }: Choice) => {
    const count = diceLeft || rules.dice
    const worths = distinctThrows(count).map(
      ({ faces, ways }) => ways * worthOf({ type: 'roll', hold }, faces),
    )
    return sum(worths) / 6 ** count
  }
  const banking = ({ hold }: Choice) => worthOf({ type: 'bank', hold }, [])
  return Math.max(...choicesOf(rules, game).flatMap((choice) => [rolling(choice), banking(choice)]))
}

/** The most by which the solver and the look ahead differ, at the start and the end of a game. */
export function disagreement(rules: RuleSet, players: number, seed: number): number {
  const random = seededRandom(seed)
  const solution = solve(rules)
  const positions: Game[] = []
  function act(game: Game) {
    positions.push(game)
    return anyMove(rules, game, random)
  }
  simulate({ rules, players, random, act })
  const differences = [...positions.slice(0, 3), ...positions.slice(-9)].map((game) => {
    const worth = appraise(rules, game, solution).worths[game.turn] ?? NaN
    return Math.abs(worth - lookAhead(rules, game, solution))
  })
  return Math.max(...differences)
}
