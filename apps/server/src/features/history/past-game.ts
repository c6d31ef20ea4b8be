import type { PastGame } from '@tenk/protocol'
import type { RuleSet } from '@tenk/rules'
import type { PastGameRow } from './store/past-games.ts'

/** A game as the player with these holders sees it in a list. */
export function pastGameOf(row: PastGameRow, holders: string[]): PastGame {
  const { players, kind } = row
  return {
    id: row.game,
    endedAt: new Date(row.ended_at).toISOString(),
    players: players.map(({ name }) => name),
    scores: players.map(({ score }) => score),
    winner: row.winner,
    you: players.flatMap(({ holder }, at) => (holder && holders.includes(holder) ? at : [])),
    away: players.flatMap(({ away }, at) => (away ? at : [])),
    kind: kind === 'pad' ? 'realDice' : kind,
    rules: kind === 'pad' ? null : (JSON.parse(row.rules) as RuleSet),
    preset: row.preset,
    hasRecord: row.record !== null,
    date: row.date ?? undefined,
    turns: row.winner === null ? undefined : (row.daily_turns ?? undefined),
  }
}
