import {
  newGame,
  play,
  type Action,
  type Game,
  type Outcome,
  type RuleSet,
  type Thrower,
} from '@tenk/rules'

/** Numbers from 0 up to 1 by sfc32, whose period no benchmark comes near. Not for real games. */
export function seededRandom(seed: number): () => number {
  let [a, b, c, count] = [0, seed, 0, 1]
  const next = () => {
    const result = (a + b + count++) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + result) | 0
    return (result >>> 0) / 2 ** 32
  }
  // The first numbers of close seeds are alike.
  for (let warm = 0; warm < 16; warm++) next()
  return next
}

export function randomThrower(random: () => number): Thrower {
  return (_, count) => {
    const faces: number[] = []
    while (faces.length < count) faces.push(1 + Math.floor(6 * random()))
    return faces
  }
}

interface Simulation {
  rules: RuleSet
  players: number
  starter?: number
  random: () => number
  act: (game: Game) => Action
  watch?: (outcome: Outcome, after: Game) => void
}

/** Plays one game to its end through the real reducer. Throws if an action is refused. */
export function simulate({ rules, players, starter, random, act, watch }: Simulation): Game {
  const thrower = randomThrower(random)
  let game = newGame(players, starter)
  while (!game.over) {
    const action = act(game)
    const played = play(rules, game, action, thrower)
    if (!played.ok) throw new Error(`${played.code}: ${JSON.stringify({ rules, game, action })}`)
    game = played.game
    watch?.(played.outcome, game)
  }
  return game
}
