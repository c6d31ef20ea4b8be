export interface DayRow {
  /** `YYYY-MM-DD`. */
  date: string
  /** Shown to nobody until `state` is `published`. */
  secret: string
  /** `closing` takes no new game, while those in play are being ended. */
  state: 'open' | 'closing' | 'published'
  /** Null until someone has asked. */
  perfect_turns: number | null
}

/** How far a game has got. It changes with each turn. */
export interface Progress {
  ended: number
  /** 1 if it reached the target. */
  finished: number
  turns: number
  score: number
}

export interface DailyGameRow extends Progress {
  game: string
  room: string
  holder: string
  date: string
  person: string
  started_at: number
  /** 1 for a player's one game of the date. Any other was begun on a device that has since been linked. */
  counts: number
}

declare module '../../../store/tables.ts' {
  interface Tables {
    daily_days: DayRow
    daily_games: DailyGameRow
  }
}
