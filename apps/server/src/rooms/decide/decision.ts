import { refusal, type Command, type CommandOf, type Refusal } from '@tenk/protocol'
import type { Dice } from '../../lib/dice.ts'
import type { Entry, RoomState } from '../state/state.ts'

export type Decision = Entry | Refusal

export const NOT_OWNER = refusal('not_host', "Only the table's owner can do that.")
export const OUTRANKED = refusal(
  'not_host',
  "Only the table's owner can do that to someone who sat here before you.",
)

export const isRefusal = (decision: Decision): decision is Refusal => 'code' in decision

/** What a decision may know besides the room's stored state. */
export interface Situation {
  /** Who sent the command. */
  playerId: string
  /** The running time. */
  now: number
  dice: Dice
  /** Players that are connected, to any server. */
  present: ReadonlySet<string>
  /** The player to move has kept the table waiting for too long. */
  isStalled(): boolean
  renamesPerSeat: number
}

export type Decider<Type extends Command['type']> = (
  state: RoomState,
  command: CommandOf<Type>,
  situation: Situation,
) => Decision
