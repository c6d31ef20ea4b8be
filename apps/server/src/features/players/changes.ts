import type { Broadcast } from '../../lib/broadcast.ts'
import type { Effect } from '../../store/tables.ts'
import { isLost, startAfresh, type Player } from './identity.ts'
import type { Who } from './store/people.ts'
import type { PlayerStore } from './store/player-store.ts'

const TOPIC = 'players'

/** Something that a feature stores about players. `erase` and `move` may be run again at any time. */
export interface PersonalData {
  name: string
  export(player: Player): Promise<unknown>
  erase(who: Who): Promise<void>
  /**
   * Gives the feature's rows to `into`, once the results have gone there. A link calls it for each
   * person, and then for the player. `leaves` is true in the commit that moves one person out.
   */
  move?(from: Who, into: Who, how: { leaves: boolean }): Effect
}

export interface DeviceGone {
  /** Whom it has left. Null if a browser has only replaced an old token. */
  playerId: string | null
  /** The fingerprints of its tokens. */
  devices: string[]
  /** No device or recovery link leads to the player any more. */
  lost: boolean
  /** It has not merely made room for another, so it may be in a stranger's hands. */
  mayBeMisused: boolean
}

/** Tells other features, and every server, when a token comes to stand for someone else. */
export class Changes {
  readonly kept: PersonalData[] = []
  readonly goneHooks: ((gone: DeviceGone) => Effect)[] = []

  constructor(private readonly broadcast: Broadcast) {}

  listen(listener: (devices: string[]) => void): void {
    this.broadcast.on(TOPIC, (text) => listener(text.split(' ')))
  }

  /** Within a change to the store. It is told once that has been committed. */
  tell(store: PlayerStore, devices: string[]): void {
    if (devices.length > 0) store.onCommitted(() => this.broadcast.send(TOPIC, devices.join(' ')))
  }

  /** Ends what other features keep for tokens that have been cut off. */
  async release(store: PlayerStore, gone: DeviceGone): Promise<void> {
    for (const hook of this.goneHooks) await store.apply(hook(gone))
    this.tell(store, gone.devices)
  }

  /** Takes these tokens from their player. */
  async cutOff(store: PlayerStore, gone: Omit<DeviceGone, 'lost'>): Promise<void> {
    await startAfresh(store, gone.devices)
    const lost = gone.playerId !== null && (await isLost(store, gone.playerId))
    await this.release(store, { ...gone, lost })
  }
}
