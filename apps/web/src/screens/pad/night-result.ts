// What a game on the pad is to its table at a night, where people may come and go meanwhile.
import { leaderOf, markOfResult, type PadNight } from '@tenk/protocol'
import { isSameName, type Game } from '@tenk/rules'

/** Someone whom the night has at the table. */
export interface Seated {
  member: string
  name: string
}

/** How the game stands, as far as a result goes. */
export const outcomeOf = ({ scores, out, winner }: Game) => JSON.stringify([scores, out, winner])

/** Their place on the pad, or -1. One who was dealt in before the night seated them goes by name. */
export function playerFor(night: PadNight, names: string[], { member, name }: Seated): number {
  const known = names.findIndex((_, at) => night.members[at] === member)
  if (known >= 0) return known
  return names.findIndex((typed, at) => !night.members[at] && isSameName(typed, name))
}

/** For exactly those who are `seated`. Whoever of them never played finishes last. */
export function resultFor(night: PadNight, names: string[], game: Game, seated: Seated[]) {
  const playing = names.slice(0, game.scores.length)
  const players = seated.map((who) => playerFor(night, playing, who))
  const scores = seated.map(({ member }, at) => {
    const player = players[at] ?? -1
    return {
      member,
      score: game.scores[player] ?? 0,
      quit: player < 0 || game.out.includes(player),
    }
  })
  const leader = leaderOf(scores.map(({ score, quit }) => ({ score: quit ? -Infinity : score })))
  const winner = (scores[players.indexOf(game.winner ?? NaN)] ?? scores[leader ?? -1])?.member
  const members = scores.map(({ member }) => member)
  const mark = markOfResult({
    phase: 'over',
    members,
    scores: scores.map((it) => it.score),
    winner,
  })
  return { scores, winner, mark: mark ?? '' }
}
