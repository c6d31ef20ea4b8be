import { takesCommand } from '@tenk/protocol'
import { madeUpName } from '@tenk/rules'
import { me } from '../people/profile.svelte.ts'
import type { Session } from './session.svelte.ts'

/** Gives this player's seats the emoji, colour and first name that their people have chosen since sitting down. */
export function updateLooks({ room, own, connection }: Session): void {
  if (!takesCommand(room, 'rename')) return
  for (const seat of room.seats.filter(({ id }) => own.some((it) => it.id === id))) {
    const { id, person, emoji = null, colour } = seat
    const { look, name: chosen } = me.personAt(seat) ?? {}
    const name = (madeUpName(seat.name) && chosen) || seat.name
    if (name !== seat.name || (look && (look.emoji !== emoji || look.colour !== colour)))
      void connection.send({ type: 'rename', seat: id, name, person, ...look })
  }
}
