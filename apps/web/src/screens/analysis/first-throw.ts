import type { RuleSet } from '@tenk/rules'

const EXAMPLE = [1, 5, 2, 3, 3, 6]

/** A throw of all the dice that these rules have, which begins with `faces`. */
export const firstThrow = (rules: RuleSet, faces: number[] = []) =>
  EXAMPLE.slice(0, rules.dice).map((face, at) => faces[at] ?? face)
