import type { ChatMessage } from '@tenk/protocol'
import type { Move } from '@tenk/rules'
import type { LastSeen } from '../device/last-seen.ts'
import { isOwnMove } from './changes.ts'

/**
 * A turn that ended or a change of players, with that player's score after it; a chat line; or the
 * end of the game before this one.
 */
export type Happening =
  { move: Move; score: number } | { message: ChatMessage } | { lastGame: true }

/**
 * What a player has missed, oldest first. `own` are their indexes in the game. Nothing counts from
 * before their own last move, which they may have made on another device.
 */
export function happeningsSince(
  seen: Pick<LastSeen, 'step' | 'chat'>,
  own: readonly number[],
  { moves, step: latest }: { moves: readonly Move[]; step: number },
  chat: readonly ChatMessage[],
  headStarts: readonly number[] = [],
): Happening[] {
  const moved = moves.filter((move) => isOwnMove(move) && own.includes(move.player)).at(-1)
  // Steps run on through a table's games, and a start takes one. This is 0 in the first game.
  const lastGameEnd = (moves[0] ? moves[0].step - 1 : latest) - 1
  const from = Math.max(seen.step, moved?.step ?? lastGameEnd)
  const missedEnd = !moved && lastGameEnd > Math.max(seen.step, 0)
  const scores = [...headStarts]
  const played = moves.flatMap((move) => {
    const { step, player, type, points, penalty = 0, turnEnded } = move
    // A stop that earns nothing has the hand that was lost as its points.
    const score = (scores[player] ?? 0) + (type === 'bank' ? Math.max(points, 0) : 0) - penalty
    scores[player] = score
    return step > from && (turnEnded || type !== 'roll') ? { order: step, move, score } : []
  })
  const said = chat.flatMap((message) => {
    const { id, step = -1 } = message
    return id > seen.chat && step >= from ? { order: step + 0.5, message } : []
  })
  const inOrder = [...played, ...said].sort((a, b) => a.order - b.order)
  return missedEnd ? [{ lastGame: true }, ...inOrder] : inOrder
}

/** How far the chat is read with those `seen` too. It stops at the first of another's that was not. */
export function readUpTo(
  readTo: number,
  seen: ReadonlySet<number>,
  chat: readonly ChatMessage[],
  device: string,
): number {
  const later = chat.filter((message) => message.id > readTo && message.device !== device)
  const unseen = later.find(({ id }) => !seen.has(id))?.id ?? Infinity
  return later.filter(({ id }) => id < unseen).at(-1)?.id ?? readTo
}
