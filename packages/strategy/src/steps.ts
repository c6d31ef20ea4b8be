import { POINT_STEP } from '@tenk/rules'

// Inside this package scores count steps of 50 points, so that they can index tables. A hand in
// steps is always called `steps`; `hand` means points, as it does in the rules.

export const toSteps = (points: number) => points / POINT_STEP
export const toPoints = (steps: number) => steps * POINT_STEP

/** The furthest that one turn is followed, in steps past the hand that it starts from. */
export const LONGEST_TURN = 1024
