import type { Standing } from '@tenk/protocol'
import type { MemberRow, TotalRow } from './store/tables.ts'
import { SHARES_PER_GAME } from './store/totals.ts'

const rounded = (value: number) => Math.round(value * 1e4) / 1e4

/** The most wins first, and among equals whoever is furthest above a fair share. Idle members go last. */
const byRank = (a: Standing, b: Standing) =>
  b.wins - a.wins || Math.sign(b.games) - Math.sign(a.games) || a.fairShare - b.fairShare

/** A line for each of `members` who is not merged into another. */
export function standingsOf(members: MemberRow[], totals: TotalRow[], period: string): Standing[] {
  const byMember = new Map(totals.filter((it) => it.period === period).map((it) => [it.member, it]))
  return members
    .filter(({ id, counts_as }) => counts_as === id)
    .map(({ id }) => {
      const {
        games = 0,
        wins = 0,
        shares = 0,
        choices = 0,
        best_choices = 0,
      } = byMember.get(id) ?? {}
      const accuracy = choices > 0 ? rounded(best_choices / choices) : null
      return { member: id, games, wins, fairShare: rounded(shares / SHARES_PER_GAME), accuracy }
    })
    .sort(byRank)
}

/** From 1. Equals share a place. */
export const rankOf = (standings: Standing[], line: Standing) =>
  1 + standings.filter((other) => byRank(other, line) < 0).length
