/** A turn is about three moves, and a move takes a person about four seconds. */
const SECONDS_PER_TURN = 12.5

/** About how long a game takes in which each player has so many turns. */
export const minutesOf = (turns: number, players: number) =>
  Math.max(1, Math.round((turns * players * SECONDS_PER_TURN) / 60))
