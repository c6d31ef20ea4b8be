const MOST_POINTS = 20

interface Reviewed {
  ended_at: number
  choices: number | null
  best_choices: number | null
}

/** Cuts the games that had a real choice into even runs, oldest first, and gives each run's accuracy. */
export function trendOf(newestFirst: Reviewed[]) {
  const games = newestFirst.filter(({ choices }) => choices).reverse()
  const points = Math.min(games.length, MOST_POINTS)
  const startOf = (point: number) => Math.round((point * games.length) / points)
  return Array.from({ length: points }, (_, point) => {
    const run = games.slice(startOf(point), startOf(point + 1))
    const sum = (field: 'choices' | 'best_choices') =>
      run.reduce((total, game) => total + (game[field] ?? 0), 0)
    return {
      until: new Date(run.at(-1)?.ended_at ?? 0).toISOString(),
      games: run.length,
      accuracy: sum('best_choices') / sum('choices'),
    }
  })
}
