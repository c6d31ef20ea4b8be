/** `burst` at once, and then one more every `refillMs`. */
export interface Rate {
  burst: number
  refillMs: number
}

export const rate = (burst: number, count: number, perMs: number): Rate => ({
  burst,
  refillMs: perMs / count,
})
