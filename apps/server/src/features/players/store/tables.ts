import type { Tables } from '../../../store/tables.ts'

/** Stands for the player of whoever has been erased. */
export const ERASED = ''

declare module '../../../store/tables.ts' {
  interface Tables {
    people: {
      player: string
      id: string
      /** Empty for someone who has given none. */
      name: string
      emoji: string | null
      colour: string | null
      /** The lowest of those who are listed is the main person. */
      place: number
      /** 1 while they are off the list. */
      hidden: number
    }
    /** Where a person who was `person` of `holder` is now. Old entries of a log still have those ids. */
    former_people: {
      holder: string
      person: string
      /** Empty once they are erased. */
      player: string
      id: string
      /** 1 while rows may yet be written under the former ids. */
      moving: number
    }
    /** Former ids: those that have been joined to another player's. */
    holders: {
      holder: string
      /** Empty once they are erased. */
      player: string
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
      /** A `claim` is a key that has worked, for the device that used it. */
      kind: 'key' | 'claim' | 'cookie' | 'recovery'
      player: string
      /** Where it was made. */
      browser: string
      made_at: number
      /** Set for a key that moves this one person. */
      person: string | null
    }
    /** One row, which every change to the tables above writes first. */
    players_lock: { id: number }
  }
}

export type PersonRow = Tables['people']
export type FormerPersonRow = Tables['former_people']
export type DeviceRow = Tables['devices']
export type SecretRow = Tables['player_secrets']
