/** Any order, the present one included: leaving that out would make the first seat less likely. */
export function shuffled(seats: readonly number[]): number[] {
  const lots = crypto.getRandomValues(new Uint32Array(seats.length))
  const drawn = seats.map((seat, place) => ({ seat, lot: lots[place] ?? 0 }))
  return drawn.sort((a, b) => a.lot - b.lot).map(({ seat }) => seat)
}
