import type { ClubHistory } from '@tenk/protocol'
import { groupBy } from '../../lib/group-by.ts'
import type { ClubAccess } from './access.ts'
import { isDatedPeriod } from './months.ts'
import { longestRuns } from './runs.ts'
import type { ClubStores } from './store/index.ts'
import { rankOf, standingsOf } from './views.ts'

/** What a club's years add up to. */
export async function historyOf(
  stores: ClubStores,
  { club, members }: ClubAccess,
): Promise<ClubHistory> {
  const everyone = await stores.members.all(club.code)
  const totals = await stores.totals.inAllPeriods(club.code)
  const periods = groupBy(totals, ({ period }) => period)
  const dated = [...periods.keys()].filter(isDatedPeriod).sort()
  const isPresent = ({ member }: { member: string }) => members.some(({ id }) => id === member)

  // Whoever has left still won their year, so the title goes to nobody else.
  const years = dated
    .filter((period) => period.length === 4)
    .map((period) => {
      const all = standingsOf(everyone, periods.get(period) ?? [], period).filter(
        (it) => it.games > 0,
      )
      const champions = all.filter((line) => line.wins > 0 && rankOf(all, line) === 1)
      return {
        period,
        champions: champions.map((line) => (isPresent(line) ? line.member : null)),
        wins: champions[0]?.wins ?? 0,
        standings: all.filter(isPresent),
      }
    })
  const months = dated
    .filter((period) => period.length > 4)
    .map((period) => ({
      period,
      winners: (periods.get(period) ?? [])
        .filter((it) => it.wins > 0 && isPresent(it))
        .map(({ member, wins }) => ({ member, wins })),
    }))

  return { years, months, runs: (await longestRuns(stores, club.code)).filter(isPresent) }
}
