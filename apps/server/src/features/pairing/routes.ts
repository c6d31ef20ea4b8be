import { refusal } from '@tenk/protocol'
import { Waiting, type Router } from '../../http/router.ts'
import type { RoomLookup } from '../../rooms/lookup.ts'
import type { Players } from '../players/players.ts'
import type { Services } from '../services.ts'
import type { Headcount } from './headcount.ts'
import type { Pairing } from './pairing.ts'

interface Needs extends Pick<Services, 'config' | 'limits'> {
  lookup: RoomLookup
  players: Players
  pairing: Pairing
  headcount: Headcount
}

export function pairingRoutes(route: Router, needs: Needs): void {
  const { config, limits, lookup, players, pairing, headcount } = needs

  route.limitedTo(limits.pairingPerAddress)(
    'POST /api/pairing',
    async ({ token, address, body }) => {
      if (!config.PAIRING) return refusal('forbidden', 'This server does not pair strangers.')
      const code = await pairing.ask(await players.of(token), address, body ?? {})
      return code === null ? new Waiting({ playing: headcount.playing }) : { code }
    },
  )
  route('DELETE /api/pairing', async ({ token }) => pairing.cancel(await players.of(token)))

  route('PUT /api/pairing/avoided/:code', async ({ token, params }) => {
    const player = await players.of(token)
    const room = await lookup.findOwn(params.code, player.id)
    return typeof room === 'string' ? refusal(room) : pairing.avoid(player, room)
  })
  route('DELETE /api/pairing/avoided', async ({ token }) =>
    pairing.forgetAvoided(await players.of(token)),
  )
}
