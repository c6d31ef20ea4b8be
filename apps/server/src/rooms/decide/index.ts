import {
  isHostCommand,
  isOwner,
  mayHost,
  refusal,
  type Command,
  type CommandOf,
  type Refusal,
} from '@tenk/protocol'
import { kindOf, policyOf } from '../state/kind.ts'
import { takesPart } from '../state/seats.ts'
import type { RoomState, Table } from '../state/state.ts'
import { challenge } from './challenge.ts'
import { chat } from './chat.ts'
import type { Decider, Decision, Situation } from './decision.ts'
import { dealIn, end, startGame, stir, toLobby } from './games.ts'
import { deleteChat, letIn, putOut, replaceKey } from './moderation.ts'
import { rollOrBank, skip } from './moves.ts'
import { askRematch } from './pair.ts'
import { addBot, arrange, quit, remove, rename, reserve, sit, sitOut } from './seating.ts'
import { configure, handOver, setHeadStart, setRules } from './settings.ts'
import { standIn } from './stand-ins.ts'
import { answerSeat, askSeat, claimSeat, offerSeat, takeBack } from './transfers.ts'

const start: Decider<'start'> = (state, command, situation) =>
  policyOf(state.table).paired
    ? askRematch(state, command, situation)
    : startGame(state, situation.dice)

const DECIDERS = {
  start,
  end,
  toLobby,
  addBot,
  remove,
  dealIn,
  arrange,
  setRules,
  setHeadStart,
  configure,
  handOver,
  deleteChat,
  putOut,
  letIn,
  replaceKey,
  roll: rollOrBank,
  bank: rollOrBank,
  skip,
  sit,
  reserve,
  rename,
  sitOut,
  quit,
  stir,
  challenge,
  chat,
  standIn,
  takeBack,
  offerSeat,
  claimSeat,
  askSeat,
  answerSeat,
} satisfies {
  [Type in Command['type']]: (
    state: RoomState,
    command: CommandOf<Type>,
    situation: Situation,
  ) => Decision
}

/** A lent host who is not in a paused game must not set it going, or get into it. */
function meddles(state: RoomState, { type }: Command, { playerId, present }: Situation): boolean {
  if ((type !== 'dealIn' && type !== 'configure') || isOwner(state.table, playerId)) return false
  return ![playerId, ...present].some((it) => takesPart(state, it))
}

function refusalAt(table: Table, { type }: Command, playerId: string): Refusal | null {
  if (table.closed) return refusal('room_not_found')
  const { forbids } = policyOf(table)
  if (forbids?.command(type)) return refusal('forbidden', forbids.why)
  if (type !== 'claimSeat' && table.putOut?.includes(playerId)) return refusal('put_out')
  const needsHost = isHostCommand({ kind: kindOf(table) }, type)
  return needsHost && !mayHost(table, playerId) ? refusal('not_host') : null
}

/** What a command would change, or why it is refused. It changes nothing itself. */
export function decide(state: RoomState, command: Command, situation: Situation): Decision {
  const refused = refusalAt(state.table, command, situation.playerId)
  if (refused) return refused
  if (meddles(state, command, situation))
    return refusal('not_host', 'This game waits for those who play in it.')
  const decider = DECIDERS[command.type] as Decider<Command['type']>
  return decider(state, command, situation)
}
