import { isSeated, takesPart } from './state/seats.ts'
import type { RoomState } from './state/state.ts'

/** Who is connected to a room on other servers. */
export interface Elsewhere {
  playerIds: string[]
  /** Those of them that have the table in view. */
  viewing: string[]
  /** The earliest time at which play resumed on one of them. */
  awakeSince: number | null
}

export const NOBODY_ELSEWHERE: Elsewhere = { playerIds: [], viewing: [], awakeSince: null }

/** One socket's place in a room. Each of its methods may be called twice. */
export class Attendance {
  private sockets = 0
  private viewing = 0

  /** Tells `count` by how much the numbers of sockets, and of those in view, change. */
  constructor(
    inView: boolean,
    private readonly count: (sockets: number, viewing: number) => void,
  ) {
    this.become(1, inView)
  }

  setInView(inView: boolean): void {
    this.become(this.sockets, inView)
  }

  leave(): void {
    this.become(0, false)
  }

  private become(sockets: number, inView: boolean): void {
    const viewing = inView ? sockets : 0
    const changes = [sockets - this.sockets, viewing - this.viewing] as const
    this.sockets = sockets
    this.viewing = viewing
    if (changes.some((change) => change !== 0)) this.count(...changes)
  }
}

function addTo(counts: Map<string, number>, playerId: string, change: number): void {
  const count = (counts.get(playerId) ?? 0) + change
  if (count > 0) counts.set(playerId, count)
  else counts.delete(playerId)
}

/**
 * Who is connected to a room, and since when the others are away. None of it is stored, and its
 * times are those of `Clock.elapsed`.
 */
export class Presence {
  /** Players on any server. Replaced, not changed, when someone comes or goes. */
  present: ReadonlySet<string> = new Set()
  /** When play resumed; null while nobody who takes part is connected to this server. */
  awakeSince: number | null = null
  /** When someone last came or went. */
  changedAt = -Infinity

  /** How many sockets each player has on this server. */
  readonly sockets = new Map<string, number>()
  /** How many of those are of a page that is in view. */
  readonly viewing = new Map<string, number>()
  private elsewhere = NOBODY_ELSEWHERE
  private leftAt: Record<string, number> = {}

  /** `openedAt` is as far back as this server can tell that anyone has been away. */
  constructor(private openedAt: number) {}

  count(playerId: string, sockets: number, viewing: number): void {
    addTo(this.sockets, playerId, sockets)
    addTo(this.viewing, playerId, viewing)
  }

  /** Whether a page of this player has the table in view, on any server. */
  isInView(playerId: string): boolean {
    return this.viewing.has(playerId) || this.elsewhere.viewing.includes(playerId)
  }

  setElsewhere(elsewhere: Elsewhere): void {
    this.elsewhere = elsewhere
  }

  /** Whoever is away counts as away from `now` on, as in a room that has just been loaded. */
  forgetAbsences(now: number): void {
    this.openedAt = now
    this.leftAt = {}
  }

  /** Null for a player that is present. */
  awaySince(playerId: string): number | null {
    return this.present.has(playerId) ? null : (this.leftAt[playerId] ?? this.openedAt)
  }

  /** Call after a change of sockets, of news from elsewhere, or of seats. */
  update(state: RoomState, now: number): void {
    const here = [...this.sockets.keys()]
    const awake = here.some((playerId) => takesPart(state, playerId))
    const resumed = Math.min(this.awakeSince ?? now, this.elsewhere.awakeSince ?? now)
    this.awakeSince = awake ? resumed : null

    const present = new Set([...here, ...this.elsewhere.playerIds])
    const gone = [...this.present].filter((playerId) => !present.has(playerId))
    if (gone.length === 0 && present.size === this.present.size) return
    const times = [
      ...Object.entries(this.leftAt),
      ...gone.map((playerId) => [playerId, now] as const),
    ]
    this.leftAt = Object.fromEntries(times.filter(([playerId]) => isSeated(state.table, playerId)))
    this.present = present
    this.changedAt = now
  }
}
