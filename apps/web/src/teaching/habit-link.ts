import { HABITS, type Habit } from '@tenk/protocol'

const slugOf = (habit: Habit) => habit.replace(/[A-Z]/g, '-$&').toLowerCase()

/** The puzzles that train one habit, such as `puzzles/banks-early`. */
export const habitLink = (habit: Habit) => `puzzles/${slugOf(habit)}`

export const habitIn = (slug: string | undefined) => HABITS.find((it) => slugOf(it) === slug)
