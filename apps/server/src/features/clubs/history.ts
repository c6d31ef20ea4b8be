import { setImmediate as yieldToGames } from 'node:timers/promises'
import { UNDATED_BEFORE, type ClubHistory } from '@tenk/protocol'
import { LRUCache } from 'lru-cache'
import { MINUTE_MS } from '../../lib/clock.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import { groupBy } from '../../lib/group-by.ts'
import type { ClubAccess } from './access.ts'
import { isDatedPeriod } from './months.ts'
import type { GameKey } from './store/games.ts'
import type { ClubStores } from './store/index.ts'
import { rankOf, standingsOf } from './views.ts'

/** Few enough that no table notices the wait. */
const GAMES_PER_READ = 400

type Run = ClubHistory['runs'][number]

/** Each member's most wins in a row, among the counted games that they played. The earliest of equals stands. */
async function longestRuns(stores: ClubStores, club: string): Promise<Run[]> {
  const [longest, running] = [new Map<string, Run>(), new Map<string, Run>()]
  for (let before: GameKey | undefined; ; await yieldToGames()) {
    const lines = await stores.records.linesBefore(club, GAMES_PER_READ, before)
    before = lines.at(-1)
    if (!before) return [...longest.values()].sort((a, b) => b.wins - a.wins)
    for (const { member, won, ended_at } of lines.filter((it) => it.ended_at >= UNDATED_BEFORE)) {
      const from = new Date(ended_at).toISOString()
      const { wins = 0, until = from } = running.get(member) ?? {}
      const run = { member, wins: wins + 1, from, until }
      if (!won) running.delete(member)
      else running.set(member, run)
      if (won && run.wins >= (longest.get(member)?.wins ?? 0)) longest.set(member, run)
    }
  }
}

/** What a club's years add up to. */
export class Histories {
  /** Runs take a walk through every game, so they are kept for as long as the totals stay the same. */
  private readonly runs = new LRUCache<string, Promise<Run[]>>({ max: 200, ttl: 10 * MINUTE_MS })

  constructor(private readonly stores: ClubStores) {}

  async of({ club, members }: ClubAccess): Promise<ClubHistory> {
    const everyone = await this.stores.members.all(club.code)
    const totals = await this.stores.totals.inAllPeriods(club.code)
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

    const key =
      club.code +
      fingerprint(
        totals
          .map((it) => [it.period, it.member, it.games, it.wins].join())
          .sort()
          .join(),
      )
    const runs = this.runs.get(key) ?? longestRuns(this.stores, club.code)
    this.runs.set(key, runs, { noUpdateTTL: true })
    runs.catch(() => this.runs.delete(key))
    return { years, months, runs: (await runs).filter(isPresent) }
  }
}
