import { groupBy } from '../../lib/group-by.ts'

const MOST_POINTS = 20

/** A place in a game. Two people who have been joined may have had one each. */
interface Reviewed {
  game: string
  ended_at: number
  choices: number | null
  best_choices: number | null
}

/** Cuts the games that had a real choice into even runs, oldest first, and gives each run's accuracy. */
export function trendOf(newestFirst: Reviewed[]) {
  const places = newestFirst.filter(({ choices }) => choices).reverse()
  const games = [...groupBy(places, ({ game }) => game).values()]
  const points = Math.min(games.length, MOST_POINTS)
  const startOf = (point: number) => Math.round((point * games.length) / points)
  return Array.from({ length: points }, (_, point) => {
    const run = games.slice(startOf(point), startOf(point + 1))
    const sum = (field: 'choices' | 'best_choices') =>
      run.flat().reduce((total, place) => total + (place[field] ?? 0), 0)
    return {
      until: new Date(run.flat().at(-1)?.ended_at ?? 0).toISOString(),
      games: run.length,
      accuracy: sum('best_choices') / sum('choices'),
    }
  })
}
