import type { Broadcast } from '../../lib/broadcast.ts'
import type { PlayerStore } from './store/player-store.ts'
import type { Effect } from '../../store/tables.ts'
import { startAfresh } from './identity.ts'

const TOPIC = 'players'

export type UnlinkHook = (devices: string[]) => Effect
export type LinkHook = (holders: string[]) => Effect
export type MoveHook = (from: string, into: string) => Effect

/** Tells the other parts, on every server, when a token comes to stand for someone else. */
export class Changes {
  readonly unlinkHooks: UnlinkHook[] = []
  readonly linkHooks: LinkHook[] = []
  readonly moveHooks: MoveHook[] = []
  readonly goneHooks: LinkHook[] = []
  readonly lostHooks: LinkHook[] = []

  constructor(private readonly broadcast: Broadcast) {}

  listen(listener: (devices: string[]) => void): void {
    this.broadcast.on(TOPIC, (text) => listener(text.split(' ')))
  }

  /** Within a change to the store. It is told once that has been committed. */
  tell(store: PlayerStore, devices: string[]): void {
    if (devices.length > 0) store.onCommitted(() => this.broadcast.send(TOPIC, devices.join(' ')))
  }

  /** Ends what other parts keep for these tokens. */
  async release(store: PlayerStore, devices: string[]): Promise<void> {
    if (devices.length === 0) return
    for (const hook of this.unlinkHooks) await store.apply(hook(devices))
    this.tell(store, devices)
  }

  /** Ends the keys that a device may have seen while it acted for these holders. */
  async deviceGone(store: PlayerStore, holders: string[]): Promise<void> {
    for (const hook of this.goneHooks) await store.apply(hook(holders))
  }

  /** Takes these tokens from their player. */
  async cutOff(store: PlayerStore, devices: string[]): Promise<void> {
    await startAfresh(store, devices)
    await this.release(store, devices)
  }
}
