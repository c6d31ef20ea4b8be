import { MAX_PLAYERS, replay, type GameRecord, type Move } from '@tenk/rules'

export interface EndedTurn {
  /** The game's step after its last move. */
  step: number
  player: number
  /** `stop` is a bank that earned nothing. */
  how: 'bank' | 'stop' | 'bust' | 'winningThrow'
  /** What a bank added to the score, or else the hand that was lost. */
  points: number
  /** What a bust took off the score. */
  penalty: number
  /** It began with the hand that the player before had banked. */
  tookOver: boolean
  /** A stand-in ended it. */
  byStandIn: boolean
  /** The player's score after it. */
  score: number
}

/** A row of the score sheet, by player. A player who had no turn in it has a gap. */
export type Round = (EndedTurn | undefined)[]

/** A record's moves with their facts. Older moves state none, so the rules work those out. */
export function movesOf(record: GameRecord): Move[] {
  if (record.moves.every(({ type, thrownAt }) => type !== 'roll' || thrownAt)) return record.moves
  return replay(record).moves.map(({ move, outcome }) => ({ ...move, ...outcome }))
}

function endingOf(move: Move): EndedTurn['how'] | null {
  if (move.type === 'bank') return move.points > 0 ? 'bank' : 'stop'
  return move.bust ? 'bust' : move.winningThrow ? 'winningThrow' : null
}

/** The turns that were played to their end, from a game's moves in order. */
export function turnsOf(moves: readonly Move[], headStarts: readonly number[] = []): EndedTurn[] {
  const scores = [...headStarts]
  const takingOver = new Set<number>()
  return moves.flatMap((move) => {
    const { step, player, points, penalty = 0 } = move
    if (move.takeOver) takingOver.add(player)
    const how = endingOf(move)
    if (!how) return []
    const tookOver = takingOver.delete(player)
    const score = (scores[player] ?? 0) + Math.max(points, 0) - penalty
    scores[player] = score
    const byStandIn = move.by === 'standIn'
    return [{ step, player, how, points: Math.abs(points), penalty, tookOver, byStandIn, score }]
  })
}

/** A round ends when the dice come back to, or pass, the player who had the first turn. */
export function roundsOf(turns: readonly EndedTurn[]): Round[] {
  const starter = turns[0]?.player ?? 0
  const rounds: Round[] = []
  let round: Round = []
  let lastPlace = Infinity
  for (const turn of turns) {
    const place = (turn.player - starter + MAX_PLAYERS) % MAX_PLAYERS
    if (place <= lastPlace) rounds.push((round = []))
    round[turn.player] = turn
    lastPlace = place
  }
  return rounds
}

export const countTurns = (turns: readonly EndedTurn[], player: number | null) =>
  turns.filter((turn) => turn.player === player).length

/** The players who quit or were removed. */
export const leaversOf = (moves: readonly Move[]) =>
  moves.filter(({ type }) => type === 'quit').map(({ player }) => player)
