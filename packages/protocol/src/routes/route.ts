import * as z from 'zod/mini'

/** Its name is its method and path, such as `GET /api/rooms/:code`. */
export interface Route {
  summary: string
  /** Without a token, `needed` is refused with `token_needed`, and `member` with `not_member`. */
  token?: 'needed' | 'member' | 'optional'
  /** Only for parts of the path that must have a certain form. */
  params?: z.core.$ZodShape
  query?: z.core.$ZodType
  body?: z.core.$ZodType
  /** The most bytes of a body that may be large. Without `body`, it is a file's bytes. */
  upload?: number
  /** Absent where the answer is 204, or a file. */
  answer?: z.core.$ZodType
  /** The answer is 201. */
  creates?: true
  /** The answer is 202 while the rules are being solved. */
  solves?: true
  /** The answer is 202, with this body, until there is one to give. */
  waits?: z.core.$ZodType
  /** The media type of an answer that is a file. */
  file?: string
}

export type Routes = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, Route>

/** The answer while rules are being solved. Ask again, and use `estimate` meanwhile. */
export const solvingSchema = (answer: z.core.$ZodType) =>
  z.object({
    code: z.literal('solving'),
    message: z.string(),
    progress: z.number(),
    estimate: z.optional(answer),
  })

/** The query of a list that comes a page at a time. An empty `before` asks for the first. */
export const pageQuerySchema = z.object({
  before: z.optional(
    z
      .string()
      .check(z.regex(/^(-?\d{1,16}(\.\d+)?~[\w:.-]{1,128})?$/, 'must be an earlier `next`')),
  ),
})
