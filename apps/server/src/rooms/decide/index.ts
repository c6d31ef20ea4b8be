import { refusal, type Command, type CommandOf } from '@tenk/protocol'
import type { RoomState } from '../state/state.ts'
import { chat } from './chat.ts'
import type { Decider, Decision, Situation } from './decision.ts'
import { dealIn, end, start, stir, toLobby } from './games.ts'
import { rollOrBank } from './moves.ts'
import { addBot, arrange, quit, remove, rename, reserve, sit } from './seating.ts'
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
}

const DECIDERS = {
  ...HOST_ONLY,
  roll: rollOrBank,
  bank: rollOrBank,
  sit,
  reserve,
  rename,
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

/** What a command would change, or why it is refused. It changes nothing itself. */
export function decide(state: RoomState, command: Command, situation: Situation): Decision {
  if (command.type in HOST_ONLY && state.table.host !== situation.device) return refusal('not_host')
  const decider = DECIDERS[command.type] as Decider<Command['type']>
  return decider(state, command, situation)
}
