/** A game of a player's pad. A deleted one keeps its row, with no version, body or link. */
export interface PadRow {
  holder: string
  id: string
  version: string | null
  bytes: number
  /** The key that shows it live. */
  link: string | null
  /** When a pad last saved it, deleted it or had it on show. */
  seen_at: number
  /** A `SavedPad`, as JSON. */
  body: string | null
}

/** A named rule set never changes, so its id is the fingerprint of its body. */
export interface RuleSetRow {
  holder: string
  id: string
  body: string
}

declare module '../../../store/tables.ts' {
  interface Tables {
    pads: PadRow
    player_rule_sets: RuleSetRow
  }
}
