import { fetchRecord } from '@tenk/client'
import { backOff, isWorthResending, type GameView, type RoomView } from '@tenk/protocol'
import type { Move } from '@tenk/rules'
import { askedSeatAt, rememberAskedSeat } from '../device/asked-seats.ts'
import { lastSeenAt, rememberSeen } from '../device/last-seen.ts'
import { root } from '../device/router.svelte.ts'
import { sheetWords } from '../i18n/sheets.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import {
  askedSeatIn,
  isOwnMove,
  requestEnded,
  seatChanges,
  sinceOwnMove,
  withMove,
} from './changes.ts'
import { hearChat, reportMove } from './chat.ts'
import { playersOf } from './players.ts'
import type { Admitted, Session } from './session.svelte.ts'

/** Tells what became of this device's seats and requests before the page was open. */
function tellOfAbsence(session: Session): void {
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
}

/** Tells of changes to the seats and the host. */
function followSeats(session: Session, earlier: RoomView): void {
  const { room, device, own, reports } = session
  const asked = askedSeatIn(room, device)
  rememberAskedSeat(
    room.code,
    device,
    asked && { ...asked, name: session.seat(asked.seat)?.name ?? '', key: room.key },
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

const RETRY_MS = { first: 3000, longest: 30_000 }

function tell(session: Session, game: GameView, move: Move): void {
  const { reports } = session
  const player = session.player(game, move.player)
  if (!player?.own) return
  const { id, name } = player
  if (isOwnMove(move)) reports.drop(({ kind, seat }) => kind === 'missedTurn' && seat === id)
  const played = withMove(reports.turnOf(id)?.played, move)
  if (played) reports.addToTurn(id, name, { played })
}

/** Reads the moves after step `seen` and before the newest from the game's record. */
async function catchUp(session: Session, game: GameView, seen: number, pauses = 0): Promise<void> {
  const record = await fetchRecord(root, game.id)
  if (session.state.game?.id !== game.id || session.connection.state.status === 'closed') return
  if (record.ok) {
    const missed = sinceOwnMove(record.value.moves).filter(
      ({ step }) => step > seen && step < game.step,
    )
    for (const move of missed) tell(session, game, move)
  } else if (isWorthResending(record.code)) {
    setTimeout(() => void catchUp(session, game, seen, pauses + 1), backOff(pauses, RETRY_MS))
  }
}

/**
 * Reports what a bot has done for this device's players, even while the device was away.
 * The first time, `before` is `game`.
 */
function followStandIns(session: Session, game: GameView, before: GameView | null): void {
  if (before?.id !== game.id) session.reports.drop(({ kind }) => kind === 'missedTurn')
  const justOpened = before === game
  if (!game.last || (justOpened && game.over)) return
  tell(session, game, game.last)

  const seen = justOpened ? -1 : (before?.step ?? -1)
  // The end of a game clears `standIn`, so there it proves nothing.
  const botMayHavePlayed = session.own.some(
    ({ id, standIn }) =>
      game.seats.includes(id) &&
      (standIn || session.room.clockSeconds || session.slow || game.over),
  )
  if (seen < game.step - 1 && botMayHavePlayed) void catchUp(session, game, seen)
}

/** Keeps `session.missedSince`, and what this device has seen. `wasAway`: it has just come back. */
export function noteSeen(session: Session, wasAway: boolean): void {
  const { state, room, slow, own } = session
  const { game, chat } = state
  if (own.length === 0 || !game) return
  const seen = lastSeenAt(room.code)
  if (wasAway && slow && game.step > seen.step) session.missedSince ??= seen
  // Making a move says that the rest has been read.
  const { last } = game
  if (last && isOwnMove(last) && session.player(game, last.player)?.own) session.missedSince = null
  if (session.missedSince) return

  const now = { code: room.code, step: game.step, chat: chat.at(-1)?.id ?? seen.chat }
  if (now.step !== seen.step || now.chat !== seen.chat) rememberSeen(now)
}

/** Tells of seats, chat and stand-ins since the page came in, and gives the way to stop. */
export function followTable(session: Session, onpush: () => void): () => void {
  let before: Admitted | undefined
  tellOfAbsence(session)
  // The page subscribed first, so the session is current when this is called.
  return session.connection.subscribe(() => {
    const { room, game } = session.state
    onpush()
    hearChat(session, (before ?? session.first).chat)
    if (room !== before?.room) followSeats(session, (before ?? session.first).room)
    if (game && game.step !== before?.game?.step) {
      reportMove(session, game)
      followStandIns(session, game, before ? before.game : game)
    }
    before = session.state
  })
}
