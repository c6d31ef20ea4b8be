import * as z from 'zod/mini'

/** The `next` of a list that is in order of a time, and then of an id. */
export const cursorOf = (at: number, id: string) => `${at}~${id}`

/** The query of such a list. An empty `before` asks for the first page. */
export const pageQuerySchema = z.object({
  before: z.optional(
    z
      .string()
      .check(z.regex(/^(-?\d{1,16}(\.\d+)?~[\w:.-]{1,128})?$/, 'must be an earlier `next`')),
  ),
})

export function readCursor(before: string | undefined): { at: number; id: string } | undefined {
  const [at, id] = before?.split('~') ?? []
  return id === undefined ? undefined : { at: Number(at), id }
}
