// The one game without the server that a device keeps. Only its choices and throws are stored.
import { randomHex } from '@tenk/client'
import { BOT_SPEEDS, botLevelSchema, MAX_MOVES } from '@tenk/protocol'
import { MAX_PLAYERS, presetNameSchema, ruleSetSchema } from '@tenk/rules'
import * as z from 'zod/mini'
import { load, save } from '../../device/storage.ts'

const ints = z.array(z.int())

const keptSchema = z.object({
  id: z.string(),
  preset: presetNameSchema,
  rules: ruleSetSchema,
  /** In order of play. */
  players: z
    .array(z.object({ name: z.string(), bot: z.nullable(botLevelSchema) }))
    .check(z.minLength(1), z.maxLength(MAX_PLAYERS)),
  starter: z.int(),
  botSpeed: z.optional(z.enum(BOT_SPEEDS)),
  moves: z
    .array(
      z.object({
        action: z.union([
          z.object({
            type: z.enum(['roll', 'bank']),
            hold: ints,
            takeOver: z.optional(z.boolean()),
          }),
          z.object({ type: z.literal('quit'), player: z.int() }),
          z.object({ type: z.literal('end') }),
        ]),
        thrown: ints,
      }),
    )
    .check(z.maxLength(MAX_MOVES + 1)),
  /** For the home page, which does not play the moves through. */
  over: z.boolean(),
})

export type KeptGame = z.infer<typeof keptSchema>
export type KeptMove = KeptGame['moves'][number]
/** Who plays, and by which rules. */
export type Lineup = Pick<KeptGame, 'preset' | 'rules' | 'players' | 'starter'>

export const loadGame = () => load('local', keptSchema)

/** False if the game will not outlast the page. */
export const saveGame = (game: KeptGame | null) => save('local', game)

export function beginGame({ preset, rules, players, starter }: Lineup): KeptGame {
  const game = { id: randomHex(12), preset, rules, players, starter, moves: [], over: false }
  saveGame(game)
  return game
}
