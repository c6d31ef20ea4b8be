import { repeat, SECOND_MS, type Cancel, type Clock } from '../lib/clock.ts'
import type { Room } from '../rooms/room.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { barFor } from '../rooms/state/access.ts'
import type { Table } from '../rooms/state/state.ts'
import type { Uptime } from '../scheduler/uptime.ts'
import { socketsIn, type Io, type Memberships, type Players, type RoomSocket } from './io.ts'

/** How long an unlinked device can stay if the news of it was lost between servers. */
const RECHECK_MS = 2 * SECOND_MS

export interface RecheckOptions {
  rooms: Rooms
  players: Players
  clock: Clock
  uptime: Uptime
  memberships: Memberships
  /** Other servers write to the same store. */
  shared: boolean
}

const mayShutOut = (before: Table, after: Table) =>
  before.key !== after.key ||
  before.club !== after.club ||
  before.owner !== after.owner ||
  before.closed !== after.closed ||
  before.putOut?.at(-1) !== after.putOut?.at(-1)

/**
 * Drops the sockets that would no longer be let in as what they are. Their clients connect again,
 * and are then admitted afresh or told why not.
 */
export class Recheck {
  /** Rises whenever a player changes, so that a handshake can tell that it may have missed it. */
  playerChanges = 0
  readonly stop: Cancel

  constructor(
    private readonly io: Io,
    private readonly options: RecheckOptions,
  ) {
    const { rooms, players, clock, uptime, shared } = options
    const all = () => [...io.sockets.sockets.values()]
    rooms.events.on('tableChanged', (room, before) => this.checkRoom(room, before))
    players.onChange((devices) => {
      this.playerChanges++
      void this.checkPlayers(all().filter(({ data }) => devices.includes(data.player.device)))
    })
    options.memberships.onMemberGone((club) => {
      // Those who watch a private table as members connect again, and show that they still are.
      for (const { data, conn } of all()) {
        const { table } = data.room.state
        if (table.club === club && barFor(table, data, uptime.now()) !== null) conn.close()
      }
    })
    this.stop = shared ? repeat(clock, RECHECK_MS, () => this.checkPlayers(all())) : () => undefined
  }

  /** Never rejects. While the store fails, nobody can act anyway. */
  async checkPlayers(sockets: RoomSocket[]): Promise<void> {
    if (sockets.length === 0) return
    const devices = new Set(sockets.map(({ data }) => data.player.device))
    const players = await this.options.players.ofDevices([...devices]).catch(() => null)
    if (!players) return
    for (const { data, conn } of sockets) {
      if (data.player.id !== players.get(data.player.device)?.id) conn.close()
    }
  }

  /** Runs before the change is pushed, so a new key reaches nobody who is shut out by it. */
  private checkRoom({ code, state: { table } }: Room, before: Table): void {
    if (!mayShutOut(before, table)) return
    const now = this.options.uptime.now()
    // A club's members connect again too, since they may have left it.
    for (const { data, conn } of socketsIn(this.io, code)) {
      if (barFor(table, data, now) !== null) conn.close()
    }
  }
}
