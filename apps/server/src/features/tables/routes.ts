import { refusal, type RefusalCode } from '@tenk/protocol'
import type { Router } from '../../http/router.ts'
import { isSamePassword } from '../../lib/password.ts'
import { Refused } from '../../lib/refused.ts'
import { VERSION } from '../../lib/version.ts'
import { drawKey } from '../../rooms/decide/moderation.ts'
import { LONG_TABLE_NAME, tableName } from '../../rooms/decide/settings.ts'
import type { RoomLookup } from '../../rooms/lookup.ts'
import type { Room } from '../../rooms/room.ts'
import { shownId } from '../../rooms/state/pair.ts'
import { seatToMove, takenSeats } from '../../rooms/state/seats.ts'
import { phaseOf } from '../../rooms/state/state.ts'
import type { Alerts } from '../alerts/alerts.ts'
import type { Clubs } from '../clubs/clubs.ts'
import type { Headcount } from '../pairing/headcount.ts'
import type { Players } from '../players/players.ts'
import type { Services } from '../services.ts'

interface Needs extends Pick<Services, 'config' | 'limits' | 'rooms'> {
  lookup: RoomLookup
  players: Players
  clubs: Clubs
  alerts: Alerts
  headcount: Headcount
}

export interface ServerFacts {
  /** The game's root as other devices reach it, for a page opened at this host. */
  shareUrl(host: string): string | null
  isReady(): Promise<boolean>
}

const OK = { ok: true } as const

function summaryOf(room: Room | RefusalCode) {
  if (typeof room === 'string') return refusal(room)
  const { code, state } = room
  const players = takenSeats(state.table).map(({ name }) => name)
  const mover = seatToMove(state)?.playerId
  const toMove = mover ? shownId(state.table, mover) : null
  return { code, name: state.table.name ?? undefined, phase: phaseOf(state), players, toMove }
}

/** What a server is, and making and finding its tables. */
export function tableRoutes(route: Router, needs: Needs, server: ServerFacts): void {
  const { config, limits, rooms, lookup, players, clubs, alerts, headcount } = needs
  const password = config.CREATE_PASSWORD

  async function clubTable(token: string | undefined, typedCode: string) {
    if (!token) throw new Refused('token_needed')
    const player = await players.of(token)
    const club = (await clubs.find(typedCode))?.code
    if (!club || !(await clubs.roleOf(club, player))) throw new Refused('not_member')
    return { club, openedBy: player.id, key: drawKey() }
  }

  route.unlimited('GET /healthz', () => OK)
  route.unlimited('GET /readyz', async () =>
    (await server.isReady()) ? OK : refusal('unavailable'),
  )

  route('GET /api/server', async ({ request }) => ({
    version: VERSION,
    passwordNeeded: password !== undefined,
    pairing: config.PAIRING,
    about: config.ABOUT_FILE !== undefined,
    playing: headcount.playing,
    shareUrl: server.shareUrl(request.host),
    pushKey: await alerts.pushKey(),
  }))

  route.limitedTo(limits.roomsPerAddress)('POST /api/rooms', async ({ body, token, root }) => {
    const { rules, club, name: typedName = '', password: given = '' } = body ?? {}
    const ofClub = club === undefined ? null : await clubTable(token, club)
    if (password && !ofClub && !isSamePassword(given, password)) return refusal('wrong_password')
    const name = tableName(typedName)
    if (name === undefined) return refusal('invalid_name', LONG_TABLE_NAME)
    const code = await rooms.create(rules, { ...ofClub, name: name ?? undefined })
    return { code, url: `${root}r/${code}${ofClub ? `#key=${ofClub.key}` : ''}` }
  })

  route('GET /api/rooms/:code', async (call) =>
    summaryOf(await clubs.findRoom(call, call.params.code)),
  )

  route('POST /api/rooms/:code/own', async ({ params, body }) =>
    summaryOf(await lookup.findOwn(params.code, (await players.of(body.token)).id)),
  )
}
