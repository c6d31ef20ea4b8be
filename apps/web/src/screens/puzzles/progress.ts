import { PUZZLE_LEVELS } from '@tenk/protocol'
import { isListOf, isString, load, save } from '../../device/storage.ts'

/** So many right answers lead to the next level, and a wrong one takes one of them back. */
const STEPS_PER_LEVEL = 3
const MOST_STEPS = PUZZLE_LEVELS * STEPS_PER_LEVEL - 1
const MENDED_KEPT = 200

const isSteps = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0 && value <= MOST_STEPS
const steps = () => load('puzzleSteps', isSteps) ?? 0

export const currentLevel = () => 1 + Math.floor(steps() / STEPS_PER_LEVEL)

export function countAnswer(right: boolean): void {
  save('puzzleSteps', Math.min(Math.max(steps() + (right ? 1 : -1), 0), MOST_STEPS))
}

/** The links of the player's own mistakes that they have since got right, latest first. */
export const mendedMistakes = () => load('mendedMistakes', isListOf(isString)) ?? []

export function mendMistake(link: string): void {
  save('mendedMistakes', [...new Set([link, ...mendedMistakes()])].slice(0, MENDED_KEPT))
}
