import type { Profile } from '@tenk/protocol'
import { personNamed } from '../../lib/fingerprint.ts'
import type { Rooms } from '../../rooms/rooms.ts'
import { personAt } from '../../rooms/state/seats.ts'
import type { StoredSeat } from '../../rooms/state/state.ts'
import { isSameName } from './profiles.ts'

/** The seat with its person's look, or itself if the profile gives it no other. */
function withLook(seat: StoredSeat, profile: Profile): StoredSeat {
  const person = personAt(seat)
  const listed = profile.people.find(({ id }) => id === person)
  const isOwn = listed
    ? isSameName(listed.name, profile.name)
    : person === personNamed(profile.name)
  const look = isOwn ? profile.look : listed?.look
  if (!look || (look.emoji === (seat.emoji ?? null) && look.colour === seat.colour)) return seat
  return { ...seat, emoji: look.emoji ?? undefined, colour: look.colour }
}

/** Shows a player's new looks at a table where they are sitting already. */
export async function showLooks(rooms: Rooms, code: string, holders: string[], profile: Profile) {
  const room = await rooms.find(code)
  if (typeof room === 'string') return
  await room.submit(({ table }) => {
    const seats = table.seats.map((seat) =>
      !seat.left && holders.includes(seat.playerId ?? '') ? withLook(seat, profile) : seat,
    )
    return seats.some((seat, place) => seat !== table.seats[place]) ? { table: { seats } } : null
  })
}
