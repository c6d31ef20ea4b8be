import type { Profile } from '@tenk/protocol'
import { isSameName } from '../people/profile.svelte.ts'
import type { Session } from './session.svelte.ts'

/** Gives this player's seats the emoji and colour that their people have chosen since sitting down. */
export function updateLooks({ room, device, connection }: Session, profile: Profile): void {
  if (room.daily) return
  for (const seat of room.seats) {
    if (seat.device !== device || seat.left) continue
    const { id, name, person, emoji = null, colour } = seat
    const sitter =
      profile.people.find((each) => each.id === person) ??
      [profile, ...profile.people].find((each) => isSameName(each.name, name))
    const look = sitter?.look
    if (look && (look.emoji !== emoji || look.colour !== colour)) {
      void connection.send({ type: 'rename', seat: id, name, ...look })
    }
  }
}
