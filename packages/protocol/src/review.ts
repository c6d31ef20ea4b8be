import * as z from 'zod/mini'

export const reviewSchema = z.object({ exact: z.boolean() })
export type Review = z.infer<typeof reviewSchema>
