/** A player's one place: in the queue, or at the last table that they were given. */
export interface PlaceRow {
  holder: string
  person: string
  /** The lowest is at the front. */
  rank: number
  /** A running time. */
  asked_at: number
  /** Null while they wait. A link can leave it several tables, with spaces between their codes. */
  room: string | null
}

/** One person has asked not to meet another again. It keeps their two players apart. */
export interface AvoidedRow {
  holder: string
  person: string
  other: string
  other_person: string
  /** Where they met, and the date of asking. */
  room: string
  at: number
}

declare module '../../../store/tables.ts' {
  interface Tables {
    pairing_places: PlaceRow
    pairing_avoided: AvoidedRow
  }
}
