import type { PastGame } from '@tenk/protocol'
import type { RuleSet } from '@tenk/rules'
import type { PastGameRow } from './store/past-games.ts'
import type { Who } from '../players/players.ts'

/** A game as a player, or one of their people, sees it in a list. */
export function pastGameOf(row: PastGameRow, { playerId, person }: Who): PastGame {
  const { players, kind } = row
  const people = players.map((it) => (it.holder === playerId ? it.person : null))
  return {
    id: row.game,
    endedAt: new Date(row.ended_at).toISOString(),
    players: players.map(({ name }) => name),
    scores: players.map(({ score, unscored }) => (unscored ? null : score)),
    winner: row.winner,
    you: people.flatMap((id, at) => (id !== null && id === (person ?? id) ? at : [])),
    people,
    away: players.flatMap(({ away }, at) => (away ? at : [])),
    unjudged: players.flatMap(({ choices }, at) => (choices === 0 ? at : [])),
    kind: kind === 'pad' ? 'realDice' : kind,
    rules: kind === 'pad' ? null : (JSON.parse(row.rules) as RuleSet),
    preset: row.preset,
    hasRecord: row.record !== null,
    date: row.date ?? undefined,
    turns: row.winner === null ? undefined : (row.daily_turns ?? undefined),
  }
}
