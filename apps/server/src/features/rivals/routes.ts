import { BOT_LEVELS } from '@tenk/rules'
import type { Router } from '../../http/router.ts'
import type { Players } from '../players/players.ts'
import type { Services } from '../services.ts'
import { RivalStore } from './store/records.ts'

interface Needs extends Pick<Services, 'limits' | 'store'> {
  players: Players
}

export function rivalRoutes(route: Router, { limits, store, players }: Needs): void {
  route.limitedTo(limits.rivalRecordsPerAddress)('GET /api/me/rivals', async ({ token, query }) => {
    const { id } = await players.of(token)
    const records = await store.part(RivalStore).records({ playerId: id, person: query.person })
    const rivals = BOT_LEVELS.map((level) => {
      const { wins = 0, losses = 0 } = records.find((it) => it.level === level) ?? {}
      return { level, wins, losses }
    })
    return { rivals }
  })
}
