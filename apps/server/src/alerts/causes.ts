import type { Commit } from '../rooms/indexing/indexer.ts'
import { peopleAt, playerAt, seatById, seatToMove } from '../rooms/state/seats.ts'
import { turnLimitMs } from '../rooms/state/slow.ts'
import type { RoomState } from '../rooms/state/state.ts'
import type { Alert } from './alert.ts'

/** The seat whose own holder must move now. */
export function awaitedSeat(state: RoomState) {
  const seat = seatToMove(state)
  return seat?.device && !seat.standIn ? seat : undefined
}

function ofTurn({ code, before, after, entry, runningTime: at }: Commit): Alert[] {
  const [was, seat] = [awaitedSeat(before), awaitedSeat(after)]
  if (!seat?.device) return []
  const { table } = after
  const turn = { code, at, holder: seat.device, seat: seat.id, game: table.match?.id }
  const begins =
    entry?.move?.turnEnded ||
    was?.id !== seat.id ||
    was.device !== seat.device ||
    (table.pace === 'slow' && before.table.pace !== 'slow')
  const timeChanged =
    before.turnSince !== after.turnSince || before.table.turnHours !== table.turnHours
  const alerts: Alert[] = begins ? [{ about: 'turn', ...turn }] : []
  if ((begins || timeChanged) && turnLimitMs(table)) alerts.push({ about: 'reminder', ...turn })
  return alerts
}

function ofGameOver({ code, after: { table }, entry, runningTime: at }: Commit): Alert[] {
  const played = peopleAt(table).filter(({ id }) => playerAt(table, id) >= 0)
  // Whoever ended the game knows.
  return [...new Set(played.map(({ device }) => device))].flatMap((holder) =>
    holder && holder !== entry?.command?.[0]
      ? { about: 'over', code, at, holder, game: table.match?.id }
      : [],
  )
}

function ofSeatRequests({ code, before, after: { table }, runningTime: at }: Commit): Alert[] {
  if (table.pace !== 'slow' && !table.club) return []
  const earlier = before.table.requests
  return table.requests
    .filter(({ seat, device }) => !earlier.some((it) => it.seat === seat && it.device === device))
    .flatMap(({ seat }) => {
      const holder = seatById(table, seat)?.device
      return holder ? { about: 'seat', code, at, holder, seat } : []
    })
}

/** For those at a night's table whose seat is `firstSeat` or a later one. */
function ofRound({ code, after: { table }, runningTime: at }: Commit, firstSeat = 0): Alert[] {
  return peopleAt(table).flatMap(({ id, device }) =>
    device && id >= firstSeat ? { about: 'round', code, at, holder: device } : [],
  )
}

function ofNewTable(commit: Commit): Alert[] {
  const { code, after, runningTime: at } = commit
  const { club, night, openedBy } = after.table
  if (night) return ofRound(commit)
  return club ? [{ about: 'table', code, at, club, by: openedBy }] : []
}

/** The alerts that a change gives cause for. Every move comes this way, and most leave at once. */
export function alertsOf(commit: Commit): Alert[] | undefined {
  const { before, after, entry, result } = commit
  if (after.table.daily) return undefined
  if (!entry || entry.table?.night) return ofNewTable(commit)
  const sameTurn = before.game?.turn === after.game?.turn && before.turnSince === after.turnSince
  if (sameTurn && !entry.table && !entry.move?.turnEnded && !result) return undefined
  const alerts = result ? ofGameOver(commit) : ofTurn(commit)
  if (entry.table?.requests) alerts.push(...ofSeatRequests(commit))
  if (after.table.night) alerts.push(...ofRound(commit, before.table.nextSeatId))
  return alerts
}
