import { takesCommand } from '@tenk/protocol'
import { me } from '../people/profile.svelte.ts'
import type { Session } from './session.svelte.ts'

/** Gives this player's seats the emoji and colour that their people have chosen since sitting down. */
export function updateLooks({ room, own, connection }: Session): void {
  if (!takesCommand(room, 'rename')) return
  for (const seat of room.seats.filter(({ id }) => own.some((it) => it.id === id))) {
    const { id, name, person, emoji = null, colour } = seat
    const look = me.personAt(seat)?.look
    if (look && (look.emoji !== emoji || look.colour !== colour))
      void connection.send({ type: 'rename', seat: id, name, person, ...look })
  }
}
