import type { Commit } from '../../rooms/indexing/indexer.ts'
import { kindOf, timesTurns } from '../../rooms/state/kind.ts'
import { peopleAt, playerAt, seatById, seatToMove } from '../../rooms/state/seats.ts'
import { abandonedAt, turnLimitMs } from '../../rooms/state/slow.ts'
import { phaseOf, type RoomState, type Table } from '../../rooms/state/state.ts'
import type { Alert } from './alert.ts'

/** The seat whose own player must move now. */
export function awaitedSeat(state: RoomState) {
  const seat = seatToMove(state)
  return seat?.playerId && !seat.standIn ? seat : undefined
}

/** Those who are seated, and play in the game that is on or has just ended. */
export function playersInGame(table: Table): string[] {
  const played = peopleAt(table).filter(({ id }) => playerAt(table, id) >= 0)
  return [...new Set(played.flatMap(({ playerId }) => playerId ?? []))]
}

function ofTurn({ code, before, after, entry, runningTime: at }: Commit): Alert[] {
  const [was, seat] = [awaitedSeat(before), awaitedSeat(after)]
  if (!seat?.playerId) return []
  const { table } = after
  const turn = { code, at, holder: seat.playerId, seat: seat.id, game: table.match?.id }
  const begins =
    entry?.move?.turnEnded ||
    was?.id !== seat.id ||
    was.playerId !== seat.playerId ||
    (timesTurns(table) && !timesTurns(before.table))
  const timeChanged =
    before.turnSince !== after.turnSince || before.table.turnHours !== table.turnHours
  const alerts: Alert[] = begins ? [{ about: 'turn', ...turn }] : []
  if ((begins || timeChanged) && turnLimitMs(table)) alerts.push({ about: 'reminder', ...turn })
  return alerts
}

function ofGameOver({ code, after: { table }, entry, runningTime: at }: Commit): Alert[] {
  // Whoever ended the game knows.
  return playersInGame(table).flatMap((holder) =>
    holder !== entry?.command?.[0]
      ? { about: 'over', code, at, holder, game: table.match?.id }
      : [],
  )
}

/** Only the host starts a game, and at a slow table they need not be there when a guest comes. */
function ofGuest({ code, before, after, runningTime: at }: Commit): Alert[] {
  const { host } = after.table
  if (!host || phaseOf(after) === 'playing') return []
  const guest = peopleAt(after.table).find(({ id }) => id >= before.table.nextSeatId)
  if (!guest || guest.playerId === host) return []
  return [{ about: 'guest', code, at, holder: host, seat: guest.id }]
}

function ofEnding({ code, before, after, runningTime: at }: Commit): Alert[] {
  const endsAt = abandonedAt(after)
  return endsAt === null || endsAt === abandonedAt(before) ? [] : [{ about: 'ending', code, at }]
}

function ofSeatRequests({ code, before, after: { table }, runningTime: at }: Commit): Alert[] {
  if (!timesTurns(table) && !table.club) return []
  const earlier = before.table.requests
  return table.requests
    .filter(
      ({ seat, playerId }) => !earlier.some((it) => it.seat === seat && it.playerId === playerId),
    )
    .flatMap(({ seat }) => {
      const holder = seatById(table, seat)?.playerId
      return holder ? { about: 'seat', code, at, holder, seat } : []
    })
}

/** For those at a night's table whose seat is `firstSeat` or a later one. */
function ofRound({ code, after: { table }, runningTime: at }: Commit, firstSeat = 0): Alert[] {
  return peopleAt(table).flatMap(({ id, playerId }) =>
    playerId && id >= firstSeat ? { about: 'round', code, at, holder: playerId } : [],
  )
}

function ofNewTable(commit: Commit): Alert[] {
  const { code, after, runningTime: at } = commit
  const { club, openedBy } = after.table
  if (kindOf(after.table) === 'night') return ofRound(commit)
  return club ? [{ about: 'table', code, at, club, by: openedBy }] : []
}

/** The alerts that a change gives cause for. Every move comes this way, and most leave at once. */
export function alertsOf(commit: Commit): Alert[] | undefined {
  const { before, after, entry, result } = commit
  // Linking only gives a seat's player another id.
  if (kindOf(after.table) === 'daily' || entry?.merged) return undefined
  if (!entry || entry.table?.night) return ofNewTable(commit)
  const isSlow = timesTurns(after.table)
  const sameTurn = before.game?.turn === after.game?.turn && before.turnSince === after.turnSince
  if (sameTurn && !entry.table && !entry.move?.turnEnded && !result)
    // A player who only looks in puts the end of a game off too.
    return isSlow ? ofEnding(commit) : undefined
  const alerts = result ? ofGameOver(commit) : ofTurn(commit)
  if (isSlow) alerts.push(...ofGuest(commit), ...ofEnding(commit))
  if (entry.table?.requests) alerts.push(...ofSeatRequests(commit))
  if (kindOf(after.table) === 'night') alerts.push(...ofRound(commit, before.table.nextSeatId))
  return alerts
}
