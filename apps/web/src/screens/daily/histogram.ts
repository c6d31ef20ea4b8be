import type { AllDaily } from '@tenk/protocol'

const BARS = { fewest: 7, most: 12 }

/** A bar for each number of turns. Where there are too many, the last stands for all that are left. */
export function barsOf({ turns: counts }: AllDaily) {
  const [fewest, most] = [counts[0]?.turns ?? 1, counts.at(-1)?.turns ?? 1]
  const spread = most - fewest + 1
  const length = Math.min(Math.max(spread, BARS.fewest), BARS.most)
  // A few results stand in the middle, and not at the edge.
  const first = Math.max(1, fewest - Math.max(0, Math.floor((length - spread) / 2)))
  return Array.from({ length }, (_, at) => {
    const turns = first + at
    const orMore = at === length - 1 && most > turns
    const within = counts.filter((it) => it.turns === turns || (orMore && it.turns > turns))
    return { turns, orMore, players: within.reduce((sum, it) => sum + it.players, 0) }
  })
}

/** How many took more turns than `own`, and how many fewer. */
export function placeAmong({ turns: counts }: AllDaily, own: number) {
  const total = (side: number) =>
    counts.reduce((sum, it) => sum + (Math.sign(it.turns - own) === side ? it.players : 0), 0)
  return { behind: total(1), ahead: total(-1) }
}
