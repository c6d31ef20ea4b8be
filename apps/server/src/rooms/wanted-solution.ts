import { stillPlaying, type RuleSet } from '@tenk/rules'
import { needsSolution, solutionKey, solveCost } from '@tenk/strategy'
import type { Analysis } from '../analysis/analysis.ts'
import type { Cancel } from '../lib/clock.ts'
import type { Room } from './room.ts'
import { takenSeats } from './state/seats.ts'

/** A shorter solve waits for its game to start, by when it is known how many play. */
const SOLVE_AHEAD_SECONDS = 5

function rulesToSolve({ state: { game, table }, presence }: Room): RuleSet | null {
  if (presence.awakeSince === null) return null
  if (game && !game.over) return needsSolution(stillPlaying(game).length) ? table.rules : null
  const ahead =
    needsSolution(takenSeats(table).length) && solveCost(table.rules) > SOLVE_AHEAD_SECONDS
  return ahead ? table.rules : null
}

/** Has a room's rules solved, for its bots, coach and review, for as long as a player is there. */
export class WantedSolution {
  private rules: RuleSet | null = null
  private wanted: { key: string; release: Cancel } | null = null

  constructor(
    private readonly room: Room,
    private readonly analysis: Analysis,
  ) {}

  /** Call after any change of state or presence. */
  update(): void {
    const rules = rulesToSolve(this.room)
    if (rules === this.rules) return
    this.rules = rules
    const key = rules && solutionKey(rules)
    if (key === (this.wanted?.key ?? null)) return
    this.stop()
    if (rules && key) this.wanted = { key, release: this.analysis.prepareFor(rules) }
  }

  stop(): void {
    this.wanted?.release()
    this.wanted = null
  }
}
