import { newToken, request } from '@tenk/client'
import { COLOURS } from '@tenk/protocol'
import { MAX_PLAYERS } from '@tenk/rules'
import { realDice, SHORT } from './clubs.ts'
import type { FullPlayer } from './full-player.ts'
import { METRICS_TOKEN } from './metrics.ts'
import { padOf } from './pads-suite.ts'
import type { Route } from './routes.ts'

/** How a route is asked. A route that needs none of this is asked as the full player, with no body. */
interface Sample {
  params?: Record<string, string>
  body?: object
  token?: string
  /** What it answers in place of a success. */
  status?: number
}

/** These take something away that other routes need, so they come last, in this order. */
export const UNDOING = [
  'POST /api/clubs/:code/night/tables/:table/end',
  'DELETE /api/clubs/:code/night',
  'DELETE /api/clubs/:code/next-night',
  'POST /api/clubs/:code/invite',
  'DELETE /api/clubs/:code/real-dice/:id',
  'DELETE /api/clubs/:code/members/:id',
  'DELETE /api/rooms/:code/club',
  'DELETE /api/me/pads/:id/link',
  'DELETE /api/me/pads/:id',
  'DELETE /api/me/alerts',
  'DELETE /api/me/people/:id',
  'POST /api/me/people/:id/erase',
  'POST /api/me/forget',
  'DELETE /api/me/devices/:id',
  'DELETE /api/clubs/:code',
  'DELETE /api/me',
]

export const nameOf = ({ method, url }: Route) => `${method} ${url}`

/** Gives the `n`th request to a route. Where one can ask for new work or new rows, each does. */
export async function samplesFor(full: FullPlayer) {
  const { player, devices, club, others, night, table, game, date, subscription } = full
  const { invite } = club
  const person = (await player.must('GET', 'me/profile')).people[0].id
  const spare = (await player.must('GET', 'me/profile')).people.at(-1).id
  const [ownGame] = (await player.must('GET', 'me/games')).games
  const device = (await player.must('GET', 'me/devices')).devices.find((it) => !it.current).id
  const { tvKey } = await player.must('GET', `clubs/${club.code}/night`)
  const clubGame = (await player.must('GET', `clubs/${club.code}/games`)).games[0].id
  const padGame = await player.enter(club, [player, others[0]])
  const stranger = newToken()
  const meet = (token: string) => request(player.url, 'POST /api/pairing', { token })
  await meet(stranger)
  const met = (await meet(player.token)).value.code
  await player.must('PUT', `me/pads/${game}`, { versions: ['a'], game: padOf(300) })
  const live = await player.must('PUT', `me/pads/${game}/link`)
  const rules = (n: number) => ({ preset: 'zilch', target: 2000 + 50 * (n % 300) })

  const samples = (n: number): Record<string, Sample> => ({
    'GET /metrics': { token: METRICS_TOKEN },
    'POST /api/rooms': { body: { rules: rules(n), club: club.code } },
    'POST /api/rooms/:code/own': { body: { token: player.token } },
    'POST /api/advice': {
      body: { rules: rules(n), scores: [0, 0], hand: 0, dice: [1, 1, 5, 5, 5, 2] },
    },
    'POST /api/puzzles': { body: { rules: rules(n), level: 2, seed: n } },
    'POST /api/daily': { body: { date, name: 'New' }, token: newToken() },
    'POST /api/pairing': { token: newToken() },
    'PUT /api/pairing/avoided/:code': { params: { code: met } },

    'PATCH /api/me/profile': {
      body: { look: { emoji: null, colour: COLOURS[n % COLOURS.length] } },
    },
    'POST /api/me/people': { body: { name: `Kid ${n}` }, token: newToken() },
    'PUT /api/me/people/:id': { params: { id: spare }, body: { name: `Child ${n}` } },
    'DELETE /api/me/people/:id': { params: { id: person } },
    'POST /api/me/people/:id/merge': { params: { id: person }, body: { into: person } },
    'POST /api/me/people/:id/move': { params: { id: person } },
    'POST /api/me/people/:id/erase': { params: { id: spare } },
    'PUT /api/me/games/:id/person': {
      params: { id: ownGame.id },
      body: { place: ownGame.you[0], person },
    },
    'POST /api/me/links/preview': { body: { key: 'AAAAAAAAAA' }, status: 400 },
    'POST /api/me/links/claim': { body: { key: 'AAAAAAAAAA' }, status: 400 },
    'POST /api/me/recovery/claim': { body: { secret: stranger }, status: 400 },
    'POST /api/me/cookie': { token: n % 2 ? newToken() : player.token },
    'POST /api/me/forget': { token: devices[n % 3].token },
    'DELETE /api/me/devices/:id': { params: { id: device } },
    'PUT /api/me/pads/:id': {
      params: { id: `pad-${n % 100}` },
      body: { versions: [`v${n}`, `v${n - 100}`], game: padOf(300) },
    },
    'POST /api/pads/live': { body: live },
    'PATCH /api/me/rule-sets': { body: { add: [{ ...rules(n), name: `Ours ${n}` }], remove: [] } },
    'POST /api/me/alerts': { body: subscription },
    'PATCH /api/me/alerts': { body: { language: n % 2 ? 'de' : 'fr' } },
    'POST /api/alerts/renew': { body: { old: subscription, subscription } },

    'POST /api/clubs': { body: { name: `Club ${n}` }, token: newToken() },
    'PATCH /api/clubs/:code': { body: { timeZone: n % 2 ? 'UTC' : 'Pacific/Auckland' } },
    'POST /api/clubs/:code/tables': { body: { table } },
    'POST /api/clubs/:code/preview': { body: { invite } },
    'POST /api/clubs/:code/members': { body: { name: player.name, invite } },
    'PATCH /api/clubs/:code/members/:id': {
      params: { id: others[80].id },
      body: { mergedInto: n % 2 ? null : others[81].id },
    },
    'DELETE /api/clubs/:code/members/:id': { params: { id: others[n % others.length].id } },
    'GET /api/clubs/:code/members/:id/rivals': { params: { id: player.id } },
    'POST /api/clubs/:code/claims': {
      body: { name: others[n % 70].name, invite },
      token: newToken(),
    },
    'PUT /api/clubs/:code/claims/:id': { params: { id: 'none' }, status: 404 },
    'DELETE /api/clubs/:code/claims/:id': { params: { id: 'none' } },
    'POST /api/clubs/:code/take-over': { token: others[0].token, status: 403 },
    'PUT /api/clubs/:code/rules/:id': {
      params: { id: 'rule-set-0' },
      body: { name: 'Ours', rules: rules(n) },
    },
    'DELETE /api/clubs/:code/rules/:id': { params: { id: 'rule-set-1' } },
    'PATCH /api/clubs/:code/games/:id': {
      params: { id: clubGame },
      body: { leftOut: n % 2 === 0 },
    },
    'GET /api/clubs/:code/real-dice/:id': { params: { id: padGame } },
    'DELETE /api/clubs/:code/real-dice/:id': { params: { id: padGame } },
    'PUT /api/clubs/:code/real-dice/:id': {
      params: { id: `pad-game-${n}` },
      body: realDice([player, ...others.slice(0, MAX_PLAYERS - 1)]),
    },
    'POST /api/clubs/:code/imports/preview': { status: 400 },
    'PUT /api/clubs/:code/imports/:id': {
      params: { id: `import-${n % 50}` },
      body: {
        games: [
          { date, players: [player, others[0]].map(({ name }) => ({ name, score: n })), winner: 0 },
        ],
      },
    },
    'DELETE /api/clubs/:code/imports/:id': { params: { id: `import-${n % 50}` } },

    'POST /api/clubs/:code/night': { body: { rounds: 3, tableSize: 4, rules: SHORT }, status: 409 },
    'PUT /api/clubs/:code/night/tables/:table/result': {
      params: { table: night.tables[0].code },
      body: { scores: [] },
      status: 409,
    },
    'DELETE /api/clubs/:code/night/tables/:table/result': {
      params: { table: night.tables[0].code },
      body: { marks: [] },
      status: 409,
    },
    'PUT /api/clubs/:code/night/tables/:table/scores': {
      params: { table: night.tables[0].code },
      body: { scores: [] },
      status: 409,
    },
    'GET /api/clubs/:code/night/rounds/:round': { params: { round: '1' } },
    'PUT /api/clubs/:code/next-night': {
      body: { startsAt: new Date(Date.now() + 1e8 + n).toISOString() },
    },
    'POST /api/clubs/:code/night/tv': { body: { key: tvKey } },
    'POST /api/clubs/:code/night/next': { body: { round: 1 } },
    'POST /api/clubs/:code/night/seats': { body: { member: others[n % 59].id } },
    'DELETE /api/clubs/:code/night/checkin/:member': { params: { member: others[n % 20].id } },
    'POST /api/clubs/:code/night/tables/:table/end': {
      params: { table: night.tables[n % night.tables.length].code },
    },
  })

  return (route: Route, n: number) => {
    const { params, body, token = player.token, status } = samples(n)[nameOf(route)] ?? {}
    const code = route.url.startsWith('/api/clubs') ? club.code : table
    const key = /^\/g\//i.test(route.url) ? game : table
    const values = { code, key, date, id: game, rest: 'tv', page: 'fair', ...params }
    const path = route.url
      .replaceAll(/:(\w+)(\(.*\))?/g, (_, name: string) => values[name])
      .replace('*', 'icon.svg')
    return { path: path.slice(1), body, headers: { authorization: `Bearer ${token}` }, status }
  }
}
