import { fingerprint } from '../lib/fingerprint.ts'
import type { Parts } from '../parts.ts'

export interface Player {
  id: string
  /** The fingerprint of the token that is acting. */
  device: string
  /** Every id under which rooms and results know this player, `id` among them. */
  holders: string[]
}

/** Something that is stored about players. `erase` may be run twice. */
export interface PersonalData {
  name: string
  export(player: Player): Promise<unknown>
  erase(player: Player): Promise<void>
}

export class Players {
  private readonly kept: PersonalData[] = []

  constructor(readonly parts: Parts) {}

  of(token: string): Promise<Player> {
    const device = fingerprint(token)
    return Promise.resolve({ id: device, device, holders: [device] })
  }

  keep(data: PersonalData): void {
    this.kept.push(data)
  }
}
