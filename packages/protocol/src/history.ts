import { presetNameSchema, ruleSetSchema } from '@tenk/rules'
import * as z from 'zod/mini'
import { GRADES, HABITS } from './coaching.ts'
import { lookSchema, personIdSchema } from './players.ts'
import { botLevelSchema, phaseSchema } from './pushes.ts'

export const GAMES_PER_PAGE = 20

/** A table where the asking player has a seat. */
export const ownTableSchema = z.object({
  code: z.string(),
  name: z.nullable(z.string()),
  phase: phaseSchema,
  yourTurn: z.boolean(),
  /** A guest has come to a slow table, whose game this player has yet to start as its host. */
  yourStart: z.boolean(),
  /** No other player has a seat there: only bots, or people on the same device. */
  alone: z.boolean(),
  /** It is the player's table for a round of a club night. */
  night: z.boolean(),
  seats: z.array(
    z.object({
      name: z.string(),
      bot: z.nullable(botLevelSchema),
      you: z.boolean(),
      /** Null for someone who is not in the game. */
      score: z.nullable(z.int()),
      look: z.nullable(lookSchema),
    }),
  ),
  /** An index into `seats`. */
  toMove: z.nullable(z.int()),
  /** When the turn began, or else when the table last changed. */
  since: z.string(),
  /** When a stand-in takes the turn at a slow table. */
  deadline: z.nullable(z.string()),
  /** Everybody has missed a turn of a slow game, so it waits until one of them is back. */
  resting: z.boolean(),
  /** When a slow game ends if nobody plays on. */
  endsAt: z.nullable(z.string()),
  /** The turn before this one. `seat` is an index into `seats`, and `points` is null for a bust. */
  lastTurn: z.nullable(z.object({ seat: z.int(), points: z.nullable(z.int()) })),
})

export const meSchema = z.object({
  id: z.string(),
  /** Empty until the player has given one. */
  name: z.string(),
  /** Those where it is the player's turn or start come first, then those with other people, latest first. */
  tables: z.array(ownTableSchema),
  putAway: z.array(ownTableSchema),
  clubs: z.array(
    z.object({
      code: z.string(),
      name: z.string(),
      /** This year's place and games. */
      rank: z.nullable(z.int()),
      games: z.int(),
      /** A club night is under way. */
      night: z.boolean(),
    }),
  ),
  /** Clubs that the player can join with no invite, because a table of theirs was brought in. */
  invitations: z.array(z.object({ code: z.string(), name: z.string() })),
  /** Daily games that the player has begun and can still finish, oldest first. */
  openDaily: z.array(z.object({ date: z.string(), code: z.string() })),
  hasGames: z.boolean(),
})

export const pastGameSchema = z.object({
  id: z.string(),
  endedAt: z.string(),
  players: z.array(z.string()),
  /** Null where nobody wrote a score down. */
  scores: z.array(z.nullable(z.int())),
  winner: z.nullable(z.int()),
  /** The asking player's indexes into `players`. */
  you: z.array(z.int()),
  /** Which of the asking player's people each of `players` is; null for anyone else. */
  people: z.array(z.nullable(z.string())),
  /** Those who left most of their turns to a stand-in. For them, being `winner` is no win. */
  away: z.array(z.int()),
  /** Those with no choice that counts as their own, as when a seat changed hands during the game. */
  unjudged: z.array(z.int()),
  kind: z.enum(['table', 'daily', 'realDice']),
  /** Null where they are not known, as with real dice. */
  rules: z.nullable(ruleSetSchema),
  preset: z.nullable(presetNameSchema),
  /** Its record and review can still be read. */
  hasRecord: z.boolean(),
  /** The date of a daily game. */
  date: z.optional(z.string()),
  /** The turns that a daily game took, if it reached the target. */
  turns: z.optional(z.int()),
})

export const pastGamesSchema = z.object({
  games: z.array(pastGameSchema),
  /** For `before`, to get the next page. Null on the last. */
  next: z.nullable(z.string()),
})

/** `place` is an index into the game's `players`. */
export const giveGameSchema = z.object({
  place: z.int().check(z.gte(0), z.lte(999)),
  person: personIdSchema,
})

/** From a person's latest games of two, played to the end without advice and reviewed exactly. */
const skillSchema = z.object({
  games: z.int(),
  /** The win chance that their choices cost in a game, on average, and its 95% interval either way. */
  givenAway: z.number(),
  margin: z.number(),
  grade: z.enum(GRADES),
  /** `givenAway` as it stood after each of the latest games, oldest first. */
  trend: z.array(z.number()),
  /** `level` unless the change is more than chance explains. Null below six games. */
  direction: z.nullable(z.enum(['better', 'level', 'worse'])),
})

/** One entry for each of a player's people, the one with the most games first. */
export const ownFiguresSchema = z.object({
  people: z.array(
    z.object({
      person: z.string(),
      name: z.string(),
      games: z.int(),
      wins: z.int(),
      bestTurn: z.nullable(z.int()),
      /** From 0 to 1. Null until a real choice has been reviewed. */
      accuracy: z.nullable(z.number()),
      /** The accuracy over runs of games, each with the end of its last game. Oldest first. */
      trend: z.array(z.object({ until: z.string(), games: z.int(), accuracy: z.number() })),
      /** Null below three games that count. */
      skill: z.nullable(skillSchema),
      /** How many more of those games it takes to have a `skill`. */
      gamesToSkill: z.int(),
      /** The parts of the skill's `givenAway`, costliest first. Empty without a `skill`. */
      habits: z.array(z.object({ kind: z.enum(HABITS), cost: z.number() })),
    }),
  ),
})

export type OwnTable = z.infer<typeof ownTableSchema>
export type Me = z.infer<typeof meSchema>
export type PastGame = z.infer<typeof pastGameSchema>
export type PastGames = z.infer<typeof pastGamesSchema>
export type OwnFigures = z.infer<typeof ownFiguresSchema>
export type PersonFigures = OwnFigures['people'][number]
