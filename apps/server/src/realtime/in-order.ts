import type { Answer, Command, CommandOf } from '@tenk/protocol'
import { seatName } from '@tenk/rules'
import { fingerprint } from '../lib/fingerprint.ts'
import { isSeated, seatById, takenSeats } from '../rooms/state/seats.ts'
import type { Table } from '../rooms/state/state.ts'
import type { Players, RoomSocket } from './io.ts'

type Personal = CommandOf<
  'sit' | 'reserve' | 'challenge' | 'rename' | 'claimSeat' | 'askSeat' | 'chat'
>

/** A watcher's chat has no seat to say whose it is, and must be erased with its person all the same. */
function needsPerson(command: Command, { room, player }: RoomSocket['data']): command is Personal {
  if (command.type === 'chat') return !isSeated(room.state.table, player.id)
  if (command.type === 'rename') return command.person !== undefined
  return ['sit', 'reserve', 'challenge', 'claimSeat', 'askSeat'].includes(command.type)
}

/** The name that they will sit or write under. A seat that moves keeps its own. */
function nameFor(table: Table, command: Personal, playerId: string): string | undefined {
  if (command.type === 'chat') return command.name ?? ''
  // A second seat without a name is a second human, who goes by the name that the seat is given.
  if ((command.type === 'sit' || command.type === 'reserve') && isSeated(table, playerId))
    return seatName(command.name, takenSeats(table).length + 1) ?? command.name
  if ('name' in command) return command.name
  const wanted =
    'seat' in command ? command : table.offers.find((it) => it.keyHash === fingerprint(command.key))
  return wanted && seatById(table, wanted.seat)?.name
}

/** Adds what the player's own list of people says of whoever is meant. */
async function withPerson(
  command: Personal,
  { room, player }: RoomSocket['data'],
  players: Players,
) {
  // The offer may have been made on another server.
  if (!nameFor(room.state.table, command, player.id) && !room.isCurrent) await room.refresh()
  const name = nameFor(room.state.table, command, player.id)
  if (name === undefined) return command
  const { person, look } = await players.personFor(player, { person: command.person, name })
  return { ...look, ...command, person }
}

/** Submits a socket's commands in the order that they came, though a person is looked up first. */
export function submitInOrder(
  { data }: RoomSocket,
  command: Command,
  players: Players,
  submit: (command: Command) => Promise<Answer>,
): Promise<Answer> {
  const isPersonal = needsPerson(command, data)
  if (!isPersonal && !data.earlier) return submit(command)

  const complete = () => (isPersonal ? withPerson(command, data, players) : command)
  const ready = Promise.resolve(data.earlier).then<Command>(complete)
  const answer = ready.then(submit)
  const done = Promise.allSettled([ready]).then(() => {
    if (data.earlier === done) data.earlier = undefined
  })
  data.earlier = done
  return answer
}
