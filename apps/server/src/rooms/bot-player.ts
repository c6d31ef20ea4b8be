import type { Analysis, BotMove } from '../analysis/analysis.ts'
import type { Room } from './room.ts'
import { seatToMove } from './state/seats.ts'

/** Going away must not pay, so a stand-in plays like a casual player. */
const STAND_IN_LEVEL = 'easy'

/** Works out the moves of one room's bots and stand-ins, outside the room's queue. */
export class BotPlayer {
  private plan: { step: number; move: BotMove | null } | null = null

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
        mover.bot ?? STAND_IN_LEVEL,
        state.table.rules,
        state.game,
      )
    } finally {
      if (this.plan === plan && !plan.move) this.plan = null
    }
    return this.room.state.step === plan.step ? plan.move : null
  }
}
