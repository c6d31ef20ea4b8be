export interface ClubRow {
  code: string
  name: string
  /** Kept as it is, because every member may pass it on. */
  invite: string
  time_zone: string
  created_at: number
  /** The player who made the club, while they organise it without being a member. */
  maker: string | null
  /** Names the request that made it, so that a second one makes no other. */
  request: string | null
  /** A list of `ClubRules` as JSON. */
  rule_sets: string
  /** The last game that a recount has reached, as a cursor. Null while none is under way. */
  recount: string | null
  /** The member whose name the title was made from, or `MAKER` until the maker has joined. */
  named_after: string | null
  /** The running time until which an organiser was here. Null until a server has begun to count. */
  organised_until: number | null
}

export const MAKER = 'maker'

/** The row of someone who leaves stays, because the others' games with them still count. */
export interface MemberRow {
  id: string
  club: string
  /** Rises with each joining, so the lowest is the longest-standing. */
  number: number
  /** With `person`, who this is. Null for one who is just a name, or is erased. All else goes by the member's `id`. */
  holder: string | null
  person: string
  name: string
  emoji: string | null
  colour: string | null
  organiser: number
  /** The member whose standings these games go to: this one, unless the two were merged. */
  counts_as: string
  joined_at: number
  left_at: number | null
}

/** Lets one person join without the invite, because a table of theirs was brought in or they had it. */
export interface InvitationRow {
  holder: string
  club: string
  person: string
  name: string
  /** The member who they claim to be. */
  same_as: string | null
}

/** Each game of a club, counted or not. The rest of it is in `results`. */
export interface ClubGameRow {
  game: string
  club: string
  ended_at: number
  /** `YYYY-MM` in the club's time zone. */
  month: string
  players: number
  /** The winner's lead. Null if nobody won. */
  margin: number | null
  counted: number
  /** An organiser has taken it out of the standings and records. */
  left_out: number
  real_dice: number
  /** The member who put in a game with real dice. */
  added_by: string | null
  /** The import that brought it. */
  import?: string | null
}

export interface ImportRow {
  club: string
  id: string
  name: string
  added_at: number
  added: number
  skipped: number
  /** The ids of the members that it made, as JSON. */
  members: string
  /** At most one of a club's is coming or leaving. */
  state: 'coming' | 'added' | 'leaving'
}

/** A member's part in a game. It repeats `result_players`, so that totals rest on a club's own rows. */
export interface ClubPlayerRow {
  game: string
  place: number
  ended_at: number
  club: string
  member: string
  /** The member whose totals have it. Null until it is counted. */
  line: string | null
  score: number
  unscored?: number | null
  won: number
  quit: number
  away: number
  turns: number | null
  best_turn: number | null
  choices: number | null
  best_choices: number | null
}

export interface TotalRow {
  club: string
  /** `YYYY-MM`, `YYYY` or `all`. */
  period: string
  member: string
  games: number
  wins: number
  /** The fair share of wins, in parts of which `SHARES_PER_GAME` make one. */
  shares: number
  choices: number
  best_choices: number
}

export interface PairRow {
  club: string
  member: string
  rival: string
  games: number
  ahead: number
  behind: number
}

declare module '../../../store/tables.ts' {
  interface Tables {
    clubs: ClubRow
    club_members: MemberRow
    club_invitations: InvitationRow
    club_games: ClubGameRow
    club_players: ClubPlayerRow
    club_totals: TotalRow
    club_pairs: PairRow
    /** The members' runs of wins up to and with this game, as JSON. */
    club_runs: { club: string; ended_at: number; game: string; runs: string }
    club_imports: ImportRow
    /** The games of the import that is coming, as JSON. */
    club_import_batches: { club: string; number: number; games: string }
  }
}
