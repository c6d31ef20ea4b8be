import type { RoomView } from '@tenk/protocol'
import { askedSeatAt, rememberAskedSeat } from '../device/asked-seats.ts'
import { sheetWords } from '../i18n/sheets.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { playersOf } from './players.ts'
import { askedSeatIn, requestEnded, seatChanges } from './seat-changes.ts'
import type { Session } from './session.svelte.ts'

/** Tells what happened before this page was open, and since. */
export function catchUpWithRoom(session: Session): void {
  const { first, device, reports } = session
  const { room } = first
  const players = playersOf(room, device)
  if (!players.some(({ own }) => own) && room.removed?.includes(device)) {
    reports.add({ kind: 'removed', seat: null, name: '' })
  }
  const asked = askedSeatAt(room.code, device)
  for (const end of requestEnded(asked, room, device)) {
    reports.add({ ...end, name: asked?.name ?? '' })
  }
  followRoom(session, room)
}

/** Tells of changes to the seats and the host. */
export function followRoom(session: Session, earlier: RoomView): void {
  const { room, device, own, reports } = session
  const asked = askedSeatIn(room, device)
  rememberAskedSeat(
    room.code,
    device,
    asked && { ...asked, name: session.seat(asked.seat)?.name ?? '' },
  )

  const before = playersOf(earlier, device)
  const was = (seat: number | null) => before.find(({ id }) => id === seat)
  for (const player of session.players) {
    if (!player.own && !was(player.id)) announcer.announce(sheetWords.seat.satDown(player.name))
  }

  // Sitting down or asking anew makes old news of a lost seat, or of a refusal.
  if (own.some(({ id }) => !was(id)?.own) || (asked && !askedSeatIn(earlier, device))) {
    reports.drop(({ kind }) => kind !== 'missedTurn')
  }
  for (const change of seatChanges(earlier, room, device)) {
    reports.addUnlessIntended(change, was(change.seat)?.name ?? '')
  }
  for (const { id } of before) if (!session.seat(id)?.own) session.transferKeys[id] = undefined

  if (own.length > 0 && earlier.key && room.key && room.key !== earlier.key) {
    announcer.show(sheetWords.hosting.keyReplaced)
  }

  const wasSeated = before.some((player) => player.own)
  const isNewHost = room.host === device && earlier.host !== device
  if (wasSeated && (isNewHost || (session.isOwner && earlier.owner !== device))) {
    announcer.show(session.isOwner ? sheetWords.seat.nowHost : sheetWords.seat.nowActingHost)
  }
}
