import { gradeOf, HABITS, SKILL_GAMES, type Habit, type PersonFigures } from '@tenk/protocol'

/** The win chance that one player's choices cost in one game, in all and by habit. */
export interface GameCosts {
  givenAway: number
  habits: Partial<Record<Habit, number>>
}

/** The trend goes back over as many games again as the grade does. */
export const GAMES_FOR_SKILL = 2 * SKILL_GAMES.most

/** Student's t for a 95% interval, from three games up to twenty. */
const T_95 = [
  4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228, 2.201, 2.179, 2.16, 2.145, 2.131,
  2.12, 2.11, 2.101, 2.093,
]

const meanOf = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length

function marginOf(values: number[]): number {
  const mean = meanOf(values)
  const variance = meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1)
  return (T_95[values.length - SKILL_GAMES.least] ?? Infinity) * Math.sqrt(variance)
}

/** Sets the later half of the games against the earlier. A change that chance explains is none. */
function directionOf(newestFirst: number[]) {
  const half = newestFirst.length >> 1
  if (half < SKILL_GAMES.least) return null
  const [later, earlier] = [newestFirst.slice(0, half), newestFirst.slice(-half)]
  const gain = meanOf(earlier) - meanOf(later)
  if (Math.abs(gain) <= Math.hypot(marginOf(earlier), marginOf(later))) return 'level'
  return gain > 0 ? 'better' : 'worse'
}

/** Takes up to `GAMES_FOR_SKILL` games. */
export function skillOf(newestFirst: GameCosts[]): Pick<PersonFigures, 'skill' | 'habits'> {
  const { least, most } = SKILL_GAMES
  if (newestFirst.length < least) return { skill: null, habits: [] }
  const costs = newestFirst.map(({ givenAway }) => givenAway)
  const gradedAt = (gamesAgo: number) => costs.slice(gamesAgo, gamesAgo + most)
  const graded = gradedAt(0)
  const givenAway = meanOf(graded)
  const points = Math.min(costs.length - least + 1, most)
  const habits = HABITS.map((kind) => ({
    kind,
    cost: meanOf(newestFirst.slice(0, most).map((game) => game.habits[kind] ?? 0)),
  }))
  return {
    skill: {
      games: graded.length,
      givenAway,
      margin: marginOf(graded),
      grade: gradeOf(givenAway),
      trend: Array.from({ length: points }, (_, gamesAgo) => meanOf(gradedAt(gamesAgo))).reverse(),
      direction: directionOf(costs),
    },
    habits: habits.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost),
  }
}
