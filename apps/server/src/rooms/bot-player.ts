import { stillPlaying } from '@tenk/rules'
import type { Analysis, BotMove } from '../analysis/analysis.ts'
import type { Cancel } from '../lib/clock.ts'
import type { Room } from './room.ts'
import { seatToMove } from './state/seats.ts'

/** Works out the moves of one room's bots and stand-ins, outside the room's queue. */
export class BotPlayer {
  private plan: { step: number; move: BotMove | null } | null = null
  private solving: { gameId: string; release: Cancel } | null = null

  constructor(
    private readonly room: Room,
    private readonly analysis: Analysis,
  ) {}

  /** The move for the dice on the table, once it has been chosen. */
  get move(): BotMove | null {
    const { game, step } = this.room.state
    // With no offer to weigh, a turn begins with a throw, whoever plays it.
    if (game?.dice.length === 0 && !game.offer) return { type: 'roll', hold: [] }
    return this.plan?.step === step ? this.plan.move : null
  }

  get isChoosing(): boolean {
    return this.plan?.step === this.room.state.step && this.plan.move === null
  }

  /** Gives null if the game has moved on meanwhile. Rejects if the worker thread fails. */
  async choose(): Promise<BotMove | null> {
    const { state } = this.room
    const mover = seatToMove(state)
    if (!mover || !state.game) return null
    const plan: NonNullable<BotPlayer['plan']> = { step: state.step, move: null }
    this.plan = plan
    try {
      plan.move = await this.analysis.chooseMove(
        mover.bot ?? 'perfect',
        state.table.rules,
        state.game,
      )
    } finally {
      if (this.plan === plan && !plan.move) this.plan = null
    }
    return this.room.state.step === plan.step ? plan.move : null
  }

  /** Has the rules solved, for bots, coach and review, for as long as someone is at the game. */
  wantSolution(): void {
    const { state, presence } = this.room
    const { game, table } = state
    const match = game && !game.over && presence.awakeSince !== null ? table.match : null
    if (match?.id === this.solving?.gameId) return
    this.stop()
    const release =
      match && game && this.analysis.prepareFor(match.rules, stillPlaying(game).length)
    if (match && release) this.solving = { gameId: match.id, release }
  }

  stop(): void {
    this.solving?.release()
    this.solving = null
  }
}
