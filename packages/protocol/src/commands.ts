import { BOT_LEVELS, POINT_STEP, rulesChoiceSchema } from '@tenk/rules'
import * as z from 'zod/mini'
import {
  BOT_SPEEDS,
  CLOCK_SECONDS,
  PACES,
  PHRASES,
  REACTIONS,
  TURN_HOURS,
  type Phrase,
} from './limits.ts'
import { lookSchema, personIdSchema } from './players.ts'

const text = (min: number, max: number) => z.string().check(z.minLength(min), z.maxLength(max))
const hex = (digits: number) =>
  z.string().check(z.regex(new RegExp(`^[0-9a-fA-F]{${digits}}$`), `must be ${digits} hex digits`))

const seat = z.int()
const secret = text(22, 128)
/** Whether the positions exist is for the rules to say. */
const hold = z.array(z.int()).check(z.maxLength(64))
/** The mover has opened advice for this throw, so the move is left out of their accuracy. */
const advised = z.optional(z.boolean())
/** Which of the device's seats speaks; or, for a device without one, the name that it goes by. */
const speaker = { seat: z.optional(seat), name: z.optional(z.string()) }
const look = z.partial(lookSchema).shape
/** What is left out is taken from the player's own list of people. */
const sitter = { name: z.string(), person: z.optional(personIdSchema), ...look }
const stirring = { commitment: z.string(), entropy: hex(32) }
const within = ({ min, max }: { min: number; max: number }) =>
  z.nullish(z.int().check(z.gte(min), z.lte(max)))

function command<Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
) {
  return z.object({ id: text(1, 64), type: z.literal(type), ...shape })
}

export const handshakeSchema = z.object({
  room: text(1, 256),
  token: secret,
  /** Opens a private table: its own key, or that of a seat link. */
  key: z.nullish(text(0, 256)),
  /** As in the signal `view`. */
  visible: z.optional(z.boolean()),
})

/** docs/protocol.md says who may send each, and when. */
export const commandSchema = z.discriminatedUnion('type', [
  command('roll', { step: z.int(), hold, takeOver: z.optional(z.boolean()), advised }),
  command('bank', { step: z.int(), hold, advised }),
  command('skip', { step: z.int() }),

  command('sit', sitter),
  command('reserve', sitter),
  command('rename', { seat, ...sitter }),
  command('sitOut', { seat, out: z.boolean() }),
  command('quit', { seat }),
  command('stir', stirring),
  command('challenge', {
    level: z.enum(BOT_LEVELS),
    rules: rulesChoiceSchema,
    ...sitter,
    ...stirring,
  }),
  command('chat', { text: z.string(), ...speaker, person: sitter.person }),

  command('start', {}),
  command('end', { gameId: z.string() }),
  command('toLobby', {}),
  command('addBot', { level: z.enum(BOT_LEVELS) }),
  command('remove', { seat }),
  command('dealIn', { seat }),
  command('arrange', { seats: z.array(seat).check(z.maxLength(64)) }),
  command('setRules', { rules: rulesChoiceSchema }),
  command('setHeadStart', { seat, points: z.int().check(z.gte(0), z.multipleOf(POINT_STEP)) }),
  command('configure', {
    locked: z.optional(z.boolean()),
    coach: z.optional(z.boolean()),
    botSpeed: z.optional(z.enum(BOT_SPEEDS)),
    clockSeconds: within(CLOCK_SECONDS),
    pace: z.optional(z.enum(PACES)),
    turnHours: within(TURN_HOURS),
    name: z.nullish(z.string()),
    private: z.optional(z.boolean()),
  }),
  command('handOver', { seat }),
  command('deleteChat', { message: z.int() }),
  command('putOut', { device: text(1, 64) }),
  command('letIn', { device: text(1, 64) }),
  command('replaceKey', {}),

  command('standIn', { seat }),
  command('takeBack', { seat }),
  command('offerSeat', { seat, key: secret }),
  command('claimSeat', { key: secret, person: sitter.person }),
  command('askSeat', { seat, person: sitter.person }),
  command('answerSeat', { seat, device: z.string(), approve: z.boolean() }),
])

export type Command = z.infer<typeof commandSchema>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>
/** A command before it is given its id. */
export type Intent = { [Type in Command['type']]: Omit<CommandOf<Type>, 'id'> }[Command['type']]

/** Neither stored nor answered. */
export const signalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('select'), step: z.int(), hold }),
  z.object({ type: z.literal('react'), reaction: z.enum(REACTIONS), ...speaker }),
  z.object({
    type: z.literal('say'),
    phrase: z.enum(Object.keys(PHRASES) as Phrase[]),
    ...speaker,
  }),
  z.object({ type: z.literal('view'), visible: z.boolean() }),
])
export type Signal = z.infer<typeof signalSchema>
