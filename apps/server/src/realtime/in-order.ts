import type { Answer, Command, CommandOf } from '@tenk/protocol'
import type { Player, Players } from '../features/players/players.ts'
import type { RoomSocket } from './io.ts'

/** Adds what the player's own list of people says of whoever sits down. */
async function withPerson(command: CommandOf<'sit' | 'reserve'>, player: Player, players: Players) {
  const { person, look } = await players.personFor(player, command)
  return { ...look, ...command, person }
}

/** Submits a socket's commands in the order that they came, though a seat's person is looked up first. */
export function submitInOrder(
  { data }: RoomSocket,
  command: Command,
  players: Players,
  submit: (command: Command) => Promise<Answer>,
): Promise<Answer> {
  const sits = command.type === 'sit' || command.type === 'reserve'
  if (!sits && !data.earlier) return submit(command)

  const complete = () => (sits ? withPerson(command, data.player, players) : command)
  const ready = Promise.resolve(data.earlier).then<Command>(complete)
  const answer = ready.then(submit)
  const done = Promise.allSettled([ready]).then(() => {
    if (data.earlier === done) data.earlier = undefined
  })
  data.earlier = done
  return answer
}
