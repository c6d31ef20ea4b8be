import type { PresetName } from '@tenk/rules'

export interface NightRow {
  id: string
  club: string
  /** Counts a club's nights. It is unique there, so that two cannot open at once. */
  number: number
  opened_at: number
  rounds: number
  table_size: number
  preset: PresetName
  /** JSON. */
  rules: string
  /** What the key of the TV link is made from. */
  secret: string
  /** The latest that has been seated. */
  round: number
  /** 1 if the organiser has ended it early. */
  closed: number
  real_dice: number
}

export interface PlanRow {
  club: string
  /** A calendar knows the event by these two. */
  id: string
  changes: number
  starts_at: number
}

export interface NightSeatRow {
  night: string
  round: number
  member: string
  /** The table's code. With real dice it leads to no room. */
  room: string
  table_number: number
  /** Null until a latecomer's seat is committed. `awaited` tells that commit which row is theirs. */
  seat: number | null
  awaited: string | null
  /** Set by the commit that ends the game, if that counts for them. */
  points: number | null
  /** 1 if they left most of their turns to a stand-in. */
  away: number
  // These three are for real dice alone. `score` is the latest that was told.
  score?: number | null
  won?: number | null
  ended_at?: number | null
}

declare module '../../../store/tables.ts' {
  interface Tables {
    nights: NightRow
    night_people: { night: string; member: string; present: number }
    night_seats: NightSeatRow
    night_plans: PlanRow
  }
}
