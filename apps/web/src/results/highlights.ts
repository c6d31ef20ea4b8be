import type { Review } from '@tenk/protocol'
import type { GameRecord } from '@tenk/rules'
import { shownAccuracy } from './accuracy.ts'
import type { EndedTurn } from './turns.ts'

/** A best figure, and everyone who shares it. */
interface Best {
  value: number
  players: number[]
}

/** Null unless someone has a figure above 0. */
function bestOf(entries: { player: number; value: number }[]): Best | null {
  const value = entries.reduce((most, entry) => Math.max(most, entry.value), 0)
  const players = entries.filter((entry) => entry.value === value).map(({ player }) => player)
  return value > 0 ? { value, players: [...new Set(players)] } : null
}

/** The most points that were banked in one turn, or lost to one bust and its penalty. Stand-ins are left out. */
export const biggest = (turns: readonly EndedTurn[], how: 'bank' | 'bust') =>
  bestOf(
    turns
      .filter((turn) => turn.how === how && !turn.byStandIn)
      .map(({ player, points, penalty }) => ({ player, value: points + penalty })),
  )

const shareOf = (counts: Review['players'][number]['accuracy']) =>
  counts?.choices ? shownAccuracy(counts.best / counts.choices) : 0

/** The highest accuracy. Bots are left out, as the perfect one would always have it. */
export const bestChoices = ({ bots }: GameRecord, { players }: Review) =>
  bestOf(
    players.map(({ accuracy }, player) => ({
      player,
      value: bots?.[player] ? 0 : shareOf(accuracy),
    })),
  )

/** Who gained the most from their throws, if anyone gained. */
export const luckiest = ({ players }: Review) =>
  bestOf(players.map(({ luck }, player) => ({ player, value: luck })))?.players[0]
