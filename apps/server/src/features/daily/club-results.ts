import { lookSchema, type DailyClubs } from '@tenk/protocol'
import type { Clubs } from '../clubs/clubs.ts'
import type { Player } from '../players/players.ts'
import type { DailyGameStore } from './store/games.ts'

type Result = DailyClubs['clubs'][number]['results'][number]

const byRank = (a: Result, b: Result) =>
  Number(b.finished) - Number(a.finished) ||
  (a.finished ? a.turns - b.turns : 0) ||
  (b.accuracy ?? 0) - (a.accuracy ?? 0)

/** The results of a club's members on a date. Those who share a player share one game, which is one person's. */
export async function resultsIn(
  members: Awaited<ReturnType<Clubs['members']>>,
  games: DailyGameStore,
  player: Player,
  date: string,
): Promise<Result[]> {
  const playerIds = members.flatMap(({ holder }) => holder ?? [])
  if (playerIds.length === 0) return []
  const ended = (await games.counting(playerIds, date)).filter((game) => game.ended)
  const results = ended.flatMap((game) => {
    const played = members.find((it) => it.holder === game.holder && it.person === game.person)
    const member = members.find(({ id }) => id === played?.mergedInto) ?? played
    if (!member) return []
    const { choices, best_choices } = game
    return {
      member: member.id,
      name: member.name,
      look: lookSchema.safeParse(member).data ?? null,
      you: game.holder === player.id,
      finished: game.finished === 1,
      turns: game.turns,
      accuracy: choices ? (best_choices ?? 0) / choices : null,
    }
  })
  // Two members who were merged are one person, whose first game counts.
  return results
    .filter(({ member }, at) => results.findIndex((other) => other.member === member) === at)
    .sort(byRank)
}
