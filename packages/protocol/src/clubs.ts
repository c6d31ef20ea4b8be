import { MAX_PLAYERS, presetNameSchema, ruleSetSchema, rulesChoiceSchema } from '@tenk/rules'
import * as z from 'zod/mini'
import { personIdSchema } from './players.ts'
import { phaseSchema } from './pushes.ts'

export const MAX_CLUB_NAME = 40
export const MAX_CLUB_RULE_SETS = 12
export const MAX_RULE_SET_NAME = 30

const text = (min: number, max: number) => z.string().check(z.minLength(min), z.maxLength(max))
/** Made by the client, so that a request which is sent twice acts once. */
export const requestIdSchema = text(8, 64).check(
  z.regex(/^[\w-]+$/, 'must be letters, digits, - and _'),
)
const points = z.int().check(z.gte(-1_000_000), z.lte(10_000_000))

export const createClubSchema = z.object({
  name: z.string(),
  password: z.optional(z.string()),
  id: z.optional(requestIdSchema),
  /** An IANA name. Months and years begin at midnight there. UTC if absent or unknown. */
  timeZone: z.optional(text(1, 64)),
  /** The name was made from the maker's own, and so goes if they erase their data. */
  namedAfterMaker: z.optional(z.boolean()),
  /** A table that the maker owns, which becomes the club's with its past games. */
  table: z.optional(text(1, 256)),
  /** With `table`, the club keeps that table's rules under this name. */
  rulesName: z.optional(text(1, MAX_RULE_SET_NAME)),
})
export const createdClubSchema = z.object({ code: z.string(), invite: z.string(), url: z.string() })

export const changeClubSchema = z.partial(z.pick(createClubSchema, { name: true, timeZone: true }))

export const joinClubSchema = z.object({
  name: z.string(),
  /** Someone who is in the club already, or whom its table invited, needs none. */
  invite: z.optional(text(0, 256)),
  person: z.optional(personIdSchema),
  /** Refuse with `name_taken` if someone else in the club has this name. */
  askIfTaken: z.optional(z.boolean()),
  /** For an organiser: makes a member who has no device. */
  byName: z.optional(z.boolean()),
})

/** A newcomer's word that they are `member`, which waits for that member or an organiser. */
export const memberClaimSchema = z.object({
  id: z.string(),
  member: z.string(),
  name: z.string(),
  /** Both sides are shown it, so that they can tell this claim from a stranger's. */
  number: z.int(),
})

export const changeMemberSchema = z.object({
  name: z.optional(z.string()),
  organiser: z.optional(z.boolean()),
  /** With `organiser: true`, the sender gives the role up in the same step. */
  handOver: z.optional(z.boolean()),
  /** The member whose standings take in this one's. Null parts them again. */
  mergedInto: z.optional(z.nullable(text(1, 64))),
})

export const clubRulesRequestSchema = z.object({
  name: z.string(),
  rules: rulesChoiceSchema,
})

/** A finished game from the score pad, or a result that was typed in. */
export const realDiceGameSchema = z.object({
  /** In place of `endedAt`, where only the day is known. */
  date: z.optional(z.iso.date()),
  /** ISO 8601. The time of the request, if absent or still to come. */
  endedAt: z.optional(z.iso.datetime({ offset: true })),
  /** In order of play. At least two must be members. */
  players: z
    .array(
      z.object({
        name: z.string(),
        member: z.optional(z.nullable(text(1, 64))),
        /** Null if nobody wrote it down. */
        score: z.nullable(points),
        turns: z.optional(z.int().check(z.gte(0), z.lte(100_000))),
        bestTurn: z.optional(points),
        /** Left before the end, and so finishes behind those who stayed. */
        quit: z.optional(z.boolean()),
      }),
    )
    .check(z.minLength(2), z.maxLength(MAX_PLAYERS)),
  /** An index into `players`. */
  winner: z.int().check(z.gte(0), z.lt(MAX_PLAYERS)),
})

export const memberSchema = z.object({
  id: z.string(),
  name: z.string(),
  emoji: z.optional(z.string()),
  colour: z.optional(z.string()),
  organiser: z.boolean(),
  /** One of the asking player's people. */
  you: z.boolean(),
  /** They have no device, and someone who joins can ask to be them. */
  byName: z.optional(z.boolean()),
  mergedInto: z.nullable(z.string()),
})

export const standingSchema = z.object({
  member: z.string(),
  games: z.int(),
  wins: z.int(),
  /** The wins that equal players would have had: a half for a game of two, a sixth for one of six. */
  fairShare: z.number(),
  /** From 0 to 1. Null until a real choice has been reviewed. */
  accuracy: z.nullable(z.number()),
})

/** `period` is `YYYY-MM`, `YYYY` or `all`. The best comes first. */
export const periodStandingsSchema = z.object({
  period: z.string(),
  standings: z.array(standingSchema),
})

export const clubRulesSchema = z.object({
  id: z.string(),
  name: z.string(),
  preset: presetNameSchema,
  rules: ruleSetSchema,
})

export const clubTableSchema = z.object({
  code: z.string(),
  phase: phaseSchema,
  name: z.nullable(z.string()),
  players: z.array(z.string()),
  /** The member in its first seat. */
  member: z.nullable(z.string()),
  preset: presetNameSchema,
  /** Its rules differ from the preset's. */
  houseRules: z.boolean(),
  /** The asking player has a seat there. */
  seated: z.boolean(),
  /** It is one of a club night's. */
  night: z.boolean(),
})

export const clubGameSchema = z.object({
  id: z.string(),
  /** On 1 January 1970 if the date is not known. */
  endedAt: z.string(),
  players: z.array(z.string()),
  /** By player; null for a guest or a bot. */
  members: z.array(z.nullable(z.string())),
  /** Null where nobody wrote a score down. */
  scores: z.array(z.nullable(z.int())),
  winner: z.nullable(z.int()),
  /** The players who left most of their turns to a stand-in. */
  away: z.array(z.int()),
  /** It is in the standings. */
  counted: z.boolean(),
  /** An organiser has left it out of the standings and records. */
  leftOut: z.boolean(),
  /** Someone began with points, so it is left out until an organiser puts it in. */
  headStart: z.boolean(),
  realDice: z.boolean(),
  /** Its record can still be read. */
  hasRecord: z.boolean(),
  /** The asking player may take this game with real dice out again. */
  removable: z.boolean(),
})
export const clubGamesSchema = z.object({
  games: z.array(clubGameSchema),
  next: z.nullable(z.string()),
})

/** The route adds `night` and `nextNight`. */
export const clubSchema = z.object({
  code: z.string(),
  name: z.string(),
  invite: z.string(),
  url: z.string(),
  timeZone: z.string(),
  /** `YYYY-MM` of the earliest game, or this month. */
  firstMonth: z.string(),
  /** The asking player is an organiser. */
  organiser: z.boolean(),
  /** No organiser has been here for 60 days, so the asking member may become one. */
  mayTakeOver: z.boolean(),
  members: z.array(memberSchema),
  ruleSets: z.array(clubRulesSchema),
  tables: z.array(clubTableSchema),
  /** Of all time. */
  standings: z.array(standingSchema),
  month: periodStandingsSchema,
  year: periodStandingsSchema,
  /** The latest few. */
  games: z.array(clubGameSchema),
})

/** The player's people whom a table has invited to its club. */
const invited = z.array(z.object({ name: z.string(), person: z.string() }))

/** What someone with an invite sees before joining. */
export const clubPreviewSchema = z.object({
  name: z.string(),
  members: z.int(),
  /** The asking player is in the club. */
  member: z.boolean(),
  invited,
  /** The members who are just a name. */
  byName: z.array(z.string()),
  /** The asking player's own, while it waits. */
  claim: z.nullable(memberClaimSchema),
})

/** In the counted games that both played, how often each finished ahead of the other. */
export const headToHeadSchema = z.object({
  rivals: z.array(
    z.object({ member: z.string(), games: z.int(), ahead: z.int(), behind: z.int() }),
  ),
})

export const clubRecordsSchema = z.object({
  records: z.array(
    z.object({
      kind: z.enum(['bestTurn', 'highestScore', 'widestWin', 'fewestTurns']),
      member: z.string(),
      value: z.int(),
      game: z.string(),
      endedAt: z.string(),
      realDice: z.boolean(),
    }),
  ),
})

/** The oldest year and month come first, and the longest run. */
export const clubHistorySchema = z.object({
  /** `champions` lead the year's standings, with `wins` each. One who has left the club is null. */
  years: z.array(
    z.extend(periodStandingsSchema, { champions: z.array(z.nullable(z.string())), wins: z.int() }),
  ),
  months: z.array(
    z.object({
      period: z.string(),
      winners: z.array(z.object({ member: z.string(), wins: z.int() })),
    }),
  ),
  /** Each member's most wins in a row. */
  runs: z.array(
    z.object({ member: z.string(), wins: z.int(), from: z.string(), until: z.string() }),
  ),
})

/** What a table has to do with clubs, for the asking player. */
export const tableClubSchema = z.object({
  /** The table belongs to a club. */
  inClub: z.boolean(),
  /** That club, if the player is in it or invited to it. */
  club: z.nullable(z.object({ code: z.string(), name: z.string(), member: z.boolean() })),
  invited,
  /** For a table in no club, the player's clubs, which it could be brought into. */
  clubs: z.array(z.object({ code: z.string(), name: z.string() })),
  /** The player may bring it into a club, or take it out. */
  owner: z.boolean(),
})

export type CreateClub = z.infer<typeof createClubSchema>
export type CreatedClub = z.infer<typeof createdClubSchema>
export type JoinClub = z.infer<typeof joinClubSchema>
export type MemberClaim = z.infer<typeof memberClaimSchema>
export type ChangeMember = z.infer<typeof changeMemberSchema>
export type RealDiceGame = z.infer<typeof realDiceGameSchema>
export type ClubMember = z.infer<typeof memberSchema>
export type Standing = z.infer<typeof standingSchema>
export type PeriodStandings = z.infer<typeof periodStandingsSchema>
export type ClubRules = z.infer<typeof clubRulesSchema>
export type ClubTable = z.infer<typeof clubTableSchema>
export type ClubGame = z.infer<typeof clubGameSchema>
export type ClubGames = z.infer<typeof clubGamesSchema>
export type Club = z.infer<typeof clubSchema>
export type ClubPreview = z.infer<typeof clubPreviewSchema>
export type HeadToHead = z.infer<typeof headToHeadSchema>
export type ClubRecords = z.infer<typeof clubRecordsSchema>
export type TableClub = z.infer<typeof tableClubSchema>
export type ClubHistory = z.infer<typeof clubHistorySchema>
