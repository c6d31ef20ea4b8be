export interface Finisher {
  score: number
  won: boolean
  left: boolean
}

const tierOf = ({ won, left }: Finisher) => (won ? 0 : left ? 2 : 1)
const compare = (a: Finisher, b: Finisher) => tierOf(a) - tierOf(b) || b.score - a.score

/** In order of finish. Equal scores share a place. */
export function rank<Player extends Finisher>(players: Player[]): (Player & { place: number })[] {
  const sorted = [...players].sort(compare)
  return sorted.map((player) => ({
    ...player,
    place: 1 + sorted.findIndex((other) => compare(other, player) === 0),
  }))
}
