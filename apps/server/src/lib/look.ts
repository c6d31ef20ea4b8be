import { lookSchema, type Look } from '@tenk/protocol'

/** Seats, results and members store a look as two fields. */
export const lookOf = ({
  emoji,
  colour,
}: {
  emoji?: string | null
  colour?: string | null
}): Look | null =>
  colour ? (lookSchema.safeParse({ emoji: emoji ?? null, colour }).data ?? null) : null
