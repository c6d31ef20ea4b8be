import { t } from '../i18n/index.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { playersOf } from './players.ts'
import { seatChanges } from './seat-changes.ts'
import type { Admitted, Session } from './session.svelte.ts'

/** Tells of changes to the seats and the host. On a page's first state, `earlier` is that state. */
export function followRoom(session: Session, earlier: Admitted): void {
  const { room, device, own, reports } = session
  if (earlier === session.state && own.length === 0 && room.removed?.includes(device)) {
    reports.add({ kind: 'removed', seat: null, name: '' })
  }
  if (earlier.room === room) return

  const before = playersOf(earlier.room, device)
  const was = (seat: number | null) => before.find(({ id }) => id === seat)
  for (const player of session.players) {
    if (!player.own && !was(player.id)) announcer.announce(t.room.satDown(player.name))
  }

  // Sitting down or asking anew makes old news of a lost seat, or of a refusal.
  const asks = ({ requests }: typeof room) => requests.some((it) => it.device === device)
  if (own.some(({ id }) => !was(id)?.own) || (asks(room) && !asks(earlier.room))) {
    reports.drop(({ kind }) => kind !== 'missedTurn')
  }
  for (const change of seatChanges(earlier.room, room, device)) {
    reports.addUnlessIntended(change, was(change.seat)?.name ?? '')
  }
  for (const { id } of before) if (!session.seat(id)?.own) session.transferKeys[id] = undefined

  const wasSeated = before.some((player) => player.own)
  if (wasSeated && session.isHost && earlier.room.host !== device) announcer.show(t.room.nowHost)
}
