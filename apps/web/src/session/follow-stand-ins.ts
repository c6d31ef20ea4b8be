import { fetchRecord } from '@tenk/client'
import { isWorthResending, type GameView } from '@tenk/protocol'
import type { Move } from '@tenk/rules'
import { root } from '../device/router.svelte.ts'
import type { Session } from './session.svelte.ts'
import { isOwnMove, sinceOwnMove, withMove } from './stand-in-play.ts'

const RETRY_MS = 3000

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
async function catchUp(session: Session, game: GameView, seen: number): Promise<void> {
  const record = await fetchRecord(root, game.id)
  if (session.state.game?.id !== game.id || session.connection.state.status === 'closed') return
  if (record.ok) {
    const missed = sinceOwnMove(record.value.moves).filter(
      ({ step }) => step > seen && step < game.step,
    )
    for (const move of missed) tell(session, game, move)
  } else if (isWorthResending(record.code)) {
    setTimeout(() => void catchUp(session, game, seen), RETRY_MS)
  }
}

/**
 * Reports what a bot has done for this device's players, even while the device was away.
 * The first time, `before` is `game`.
 */
export function followStandIns(session: Session, game: GameView, before: GameView | null): void {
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
