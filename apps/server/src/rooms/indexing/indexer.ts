import { awayPlayers } from '@tenk/rules'
import type { Indexed } from '../../store/append.ts'
import { saveSeats } from '../../store/listings.ts'
import { saveResults, type Result } from '../../store/results.ts'
import type { Effect, SeatRow } from '../../store/tables.ts'
import { isWalkover } from '../state/sitters.ts'
import { abandonedAt } from '../state/slow.ts'
import { phaseOf, type Entry, type RoomState } from '../state/state.ts'
import { listingOf, seatStates } from './listing.ts'
import { resultOf } from './result.ts'

/** A change that is about to be written. It may yet lose its place, and be decided again. */
export interface Commit {
  code: string
  before: RoomState
  after: RoomState
  /** Null as the room is made. `before` is then a room with nobody in it, and no settings. */
  entry: Entry | null
  /** The date. */
  at: number
  runningTime: number
  /** Set if this change ends a game. Its rows are written before any hook's effects. */
  result?: Result
}

/** Says what else must change in the same transaction. It has no effect of its own, and never throws. */
export type CommitHook = (commit: Commit) => Effect[] | undefined

function changedSeats({ code, before, after, entry, at }: Commit): SeatRow[] {
  const row = (playerId: string, state: SeatRow['state'], alone = false) => ({
    holder: playerId,
    room: code,
    state,
    alone: Number(alone),
    changed_at: at,
  })
  const speaker = entry?.given?.lines.length ? entry.given.playerId : entry?.chat?.playerId
  const chatted = speaker && !seatStates(after).has(speaker) ? [row(speaker, 'chatted')] : []
  if (before.table.seats === after.table.seats && phaseOf(before) === phaseOf(after)) return chatted
  const [was, now] = [seatStates(before), seatStates(after)]
  const [wasAlone, alone] = [was.size === 1, now.size === 1]
  for (const id of was.keys()) if (!now.has(id)) now.set(id, 'left')
  return [...now]
    .filter(([id, state]) => was.get(id) !== state || alone !== wasAlone)
    .map((it) => row(...it, alone))
    .concat(chatted)
}

/** Works out what a change to a room changes in the tables that lists and standings are read from. */
export class Indexer {
  readonly hooks: CommitHook[] = []

  index(change: Omit<Commit, 'result'>): Indexed {
    const { code, before, after, entry, at } = change
    const { table, game } = after
    const commit: Commit = change
    const effects: Effect[] = []
    if (game?.over && table.match && phaseOf(before) === 'playing') {
      const ended = isWalkover(after) ? { ...game, winner: null } : game
      commit.result = resultOf(code, table, table.match, ended, at, awayPlayers(after.turns ?? []))
      effects.push(saveResults([commit.result]))
    }
    const seats = changedSeats(commit)
    if (seats.length > 0) effects.push(saveSeats(seats))
    for (const hook of this.hooks) effects.push(...(hook(commit) ?? []))

    const shown = !entry || entry.move?.turnEnded || after.version !== before.version
    const retimed = entry?.restartsWait ?? abandonedAt(after) !== abandonedAt(before)
    return {
      listing: shown || retimed ? listingOf(code, after, at) : undefined,
      effects: effects.length > 0 ? effects : undefined,
    }
  }
}
