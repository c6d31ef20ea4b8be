import type { Tables } from '../../../store/tables.ts'

declare module '../../../store/tables.ts' {
  interface Tables {
    /** A player's name, look and people, as JSON. */
    profiles: { player: string; profile: string }
    /** Former ids: those that have been joined to another player's. */
    holders: {
      holder: string
      /** Empty once they are erased. */
      player: string
      /** 1 while rooms have yet to follow. Only these are read for a request. */
      moving: number
    }
    /** A token without a row here is a player of its own, whose id is its fingerprint. */
    devices: {
      device: string
      player: string
      /**
       * The entry in the list of devices: the first token that this browser had. Null, as is all
       * but a new `player`, for a token that has been unlinked or erased and not used since.
       */
      browser: string | null
      /** JSON. */
      label: string | null
      linked_at: number
      seen_at: number
    }
    /** Link keys, cookies and recovery links. */
    player_secrets: {
      hash: string
      kind: 'key' | 'cookie' | 'recovery'
      player: string
      /** Where it was made. */
      browser: string
      made_at: number
    }
    /** One row, which every change to the four tables above writes first. */
    players_lock: { id: number }
  }
}

export type DeviceRow = Tables['devices']
export type SecretRow = Tables['player_secrets']
