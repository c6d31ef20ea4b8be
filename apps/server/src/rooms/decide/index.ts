import { mayHost, refusal, type Command, type CommandOf, type Refusal } from '@tenk/protocol'
import type { RoomState, Table } from '../state/state.ts'
import { chat } from './chat.ts'
import type { Decider, Decision, Situation } from './decision.ts'
import { dealIn, end, start, stir, toLobby } from './games.ts'
import { rollOrBank } from './moves.ts'
import { deleteChat, letIn, putOut, replaceKey } from './peace.ts'
import { addBot, arrange, quit, remove, rename, reserve, sit, sitOut } from './seating.ts'
import { configure, handOver, setRules } from './settings.ts'
import { standIn } from './stand-ins.ts'
import { answerSeat, askSeat, claimSeat, offerSeat, takeBack } from './transfers.ts'

const HOST_ONLY = {
  start,
  end,
  toLobby,
  addBot,
  remove,
  dealIn,
  arrange,
  setRules,
  configure,
  handOver,
  deleteChat,
  putOut,
  letIn,
  replaceKey,
}

const DECIDERS = {
  ...HOST_ONLY,
  roll: rollOrBank,
  bank: rollOrBank,
  sit,
  reserve,
  rename,
  sitOut,
  quit,
  stir,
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

const AT_DAILY_TABLES = new Set<Command['type']>(['roll', 'bank', 'quit'])
const NOT_AT_NIGHT_TABLES = new Set<Command['type']>(['sit', 'reserve', 'sitOut'])

function refusalAt(table: Table, { type }: Command, playerId: string): Refusal | null {
  if (table.closed) return refusal('room_not_found')
  if (table.daily && !AT_DAILY_TABLES.has(type))
    return refusal('forbidden', 'In the daily game one can only roll, bank or quit.')
  if (table.night && NOT_AT_NIGHT_TABLES.has(type))
    return refusal('forbidden', 'At a club night the organiser gives out the seats.')
  if (type !== 'claimSeat' && table.putOut?.includes(playerId)) return refusal('put_out')
  return type in HOST_ONLY && !mayHost(table, playerId) ? refusal('not_host') : null
}

/** What a command would change, or why it is refused. It changes nothing itself. */
export function decide(state: RoomState, command: Command, situation: Situation): Decision {
  const refused = refusalAt(state.table, command, situation.playerId)
  if (refused) return refused
  const decider = DECIDERS[command.type] as Decider<Command['type']>
  return decider(state, command, situation)
}
