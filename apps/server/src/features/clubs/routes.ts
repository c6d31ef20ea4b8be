import { join } from 'node:path'
import { Readable } from 'node:stream'
import { refusal, type Night } from '@tenk/protocol'
import { rulesChoiceOf } from '@tenk/rules'
import type { Asker, Router } from '../../http/router.ts'
import { isSamePassword } from '../../lib/password.ts'
import { orRefuse } from '../../lib/refused.ts'
import { FileReader } from '../../old-scores/reader.ts'
import type { Player, Players } from '../players/players.ts'
import type { Services } from '../services.ts'
import { roleIn, type Change, type ClubCall, type Role, type ClubAccess } from './access.ts'
import { makeByName } from './by-name.ts'
import { allowClaim, claimsFor, makeClaim, ownClaim, refuseClaim } from './claims.ts'
import type { Clubs } from './clubs.ts'
import { gamesCsv, standingsCsv } from './csv.ts'
import { historyOf } from './history.ts'
import { invitedPeople, isInviteTo } from './joining.ts'
import { changeMember, removeMember } from './members.ts'
import { latestDate } from './months.ts'
import { clubCodeOf } from './names.ts'
import { dropRealDice, findRealDice, putRealDice } from './real-dice.ts'
import { changeClub, dropRuleSet, leaveOut, putRuleSet, replaceInvite } from './settings.ts'
import type { ClubRow } from './store/tables.ts'
import { takeOut } from './table-jobs.ts'
import { bringIn, tableClubOf, whyNotMove } from './tables.ts'
import { gamesOf, pageOf, recordsOf, rivalsOf, standingsIn } from './views.ts'

interface Needs extends Pick<Services, 'dist' | 'config' | 'limits' | 'clock' | 'rooms'> {
  players: Players
  clubs: Clubs
  /** Nights are built on clubs, whose page shows the latest. */
  nights: {
    find(club: string, members: ClubAccess['members']): Promise<Night | null>
    plans: { startOf(club: string): Promise<string | null> }
  }
}

function linkTo({ code, invite }: ClubRow, { root }: Asker) {
  return { code, invite, url: `${root}c/${code}#invite=${invite}` }
}

export function clubRoutes(route: Router, needs: Needs): void {
  const { config, limits, clock, players, clubs, nights } = needs
  const { stores } = clubs
  const change = route.limitedTo(limits.clubChangesPerAddress)
  const page = route.limitedTo(limits.clubPagesPerAddress)
  const asMember = (call: ClubCall) => clubs.enter(call, 'member')

  async function changeAs<T>(call: ClubCall, role: Role, work: Change<T>): Promise<T> {
    // A stranger is refused before the club is locked.
    const { club, playerId } = await clubs.enter(call, role)
    return orRefuse(await clubs.change(club.code, { id: playerId }, role, work))
  }

  async function ownTable(asker: Asker, code: string, player: Player) {
    const room = await clubs.enterRoom(asker, code)
    return orRefuse(whyNotMove(room, player) ?? room)
  }

  // The club itself.
  route.limitedTo(limits.clubsPerAddress)('POST /api/clubs', async (call) => {
    const { password = '', table, rulesName } = call.body
    const player = await players.of(call.token)
    if (config.CREATE_PASSWORD && !isSamePassword(password, config.CREATE_PASSWORD))
      return refusal('wrong_password', 'Making a club on this server needs its password.')
    const room = table === undefined ? null : await ownTable(call, table, player)
    const club = orRefuse(await clubs.create(player, call.body))
    const refused = room && (await bringIn(needs, club.code, room, player))
    // The table has a club already, so this club has nothing to keep.
    if (refused?.code === 'table_in_club') await clubs.closeIfEmpty(club.code)
    if (room && !refused && rulesName) {
      const { rules, preset } = room.state.table
      const set = { name: rulesName, rules: rulesChoiceOf(rules, preset) }
      await clubs.change(club.code, player, 'organiser', putRuleSet('from-the-table', set))
    }
    return refused ?? linkTo(club, call)
  })
  page('GET /api/clubs/:code', async (call) => {
    const access = await asMember(call)
    await clubs.refreshLooks(access)
    return {
      ...(await pageOf(stores, access, clock.now())),
      ...linkTo(access.club, call),
      mayTakeOver: clubs.organisers.mayTakeOver(access),
      night: await nights.find(access.club.code, access.members),
      nextNight: await nights.plans.startOf(access.club.code),
    }
  })
  change('PATCH /api/clubs/:code', (call) => changeAs(call, 'organiser', changeClub(call.body)))
  change('DELETE /api/clubs/:code', (call) =>
    changeAs(call, 'organiser', (locked, { club }) => clubs.delete(locked, club)),
  )
  change('POST /api/clubs/:code/invite', async (call) =>
    linkTo(await changeAs(call, 'organiser', replaceInvite), call),
  )
  change('PUT /api/clubs/:code/rules/:id', (call) =>
    changeAs(call, 'organiser', putRuleSet(call.params.id, call.body)),
  )
  change('DELETE /api/clubs/:code/rules/:id', (call) =>
    changeAs(call, 'organiser', dropRuleSet(call.params.id)),
  )

  // Its tables.
  change('POST /api/clubs/:code/tables', async (call) => {
    const [{ club }, player] = [await asMember(call), await players.of(call.token)]
    return bringIn(needs, club.code, await ownTable(call, call.body.table, player), player)
  })
  change('DELETE /api/rooms/:code/club', async (call) =>
    takeOut(await ownTable(call, call.params.code, await players.of(call.token))),
  )
  route('GET /api/rooms/:code/club', async (call) =>
    tableClubOf(clubs, await clubs.enterRoom(call, call.params.code), await players.of(call.token)),
  )

  // Its members.
  page('POST /api/clubs/:code/preview', async ({ token, params, body: { invite } }) => {
    const access = await clubs.access(params.code, await players.of(token))
    if (!access) return refusal('club_not_found')
    const invited = await invitedPeople(stores, access)
    const member = roleIn(access) !== null
    if (!member && invited.length === 0 && !isInviteTo(access, invite ?? ''))
      return refusal(invite === undefined ? 'not_member' : 'wrong_invite')
    const claim = await ownClaim(stores, access)
    const { club, members } = access
    const byName = members.filter((it) => !it.holder && it.counts_as === it.id).map((it) => it.name)
    return { name: club.name, members: members.length, member, invited, byName, claim }
  })
  change('DELETE /api/clubs/:code/invitation', async ({ token, params }) => {
    const { id } = await players.of(token)
    await stores.invitations.drop(clubCodeOf(params.code), { playerId: id })
  })
  change('POST /api/clubs/:code/members', async (call) =>
    call.body.byName
      ? changeAs(call, 'organiser', makeByName(call.body.name, clock.now(), limits))
      : clubs.join(call.params.code, await players.of(call.token), call.body),
  )
  change('PATCH /api/clubs/:code/members/:id', (call) =>
    changeAs(call, 'member', changeMember(call.params.id, call.body, clubs.context().parting)),
  )
  change('DELETE /api/clubs/:code/members/:id', (call) =>
    changeAs(call, 'member', removeMember(call.params.id, clubs.context())),
  )
  change('POST /api/clubs/:code/take-over', (call) =>
    changeAs(call, 'member', clubs.organisers.takeOver),
  )
  change('POST /api/clubs/:code/claims', async ({ token, params, body }) => {
    const player = await players.of(token)
    const claim = makeClaim(await clubs.joinerOf(player, body), body.invite, limits)
    return clubs.change(params.code, player, null, claim)
  })
  page('GET /api/clubs/:code/claims', async (call) => ({
    claims: await claimsFor(stores, await asMember(call)),
  }))
  change('PUT /api/clubs/:code/claims/:id', (call) =>
    changeAs(call, 'member', allowClaim(call.params.id, { ...clubs.context(), limits })),
  )
  change('DELETE /api/clubs/:code/claims/:id', (call) =>
    changeAs(call, 'member', refuseClaim(call.params.id)),
  )

  // Its games, and what they add up to.
  route('GET /api/clubs/:code/standings', async (call) =>
    standingsIn(stores, await asMember(call), call.query.period ?? 'all'),
  )
  route('GET /api/clubs/:code/members/:id/rivals', async (call) => {
    const access = await asMember(call)
    const member = access.members.find(({ id }) => id === call.params.id)
    if (!member) return refusal('not_found', 'The club has no such member.')
    return rivalsOf(stores, access, member)
  })
  route('GET /api/clubs/:code/records', async (call) => recordsOf(stores, await asMember(call)))
  route('GET /api/clubs/:code/history', async (call) => historyOf(stores, await asMember(call)))
  route('GET /api/clubs/:code/games', async (call) => {
    const [time, game] = call.query.before?.split('-') ?? []
    const before = game ? { ended_at: Number(time), game } : undefined
    return gamesOf(stores, await asMember(call), before)
  })
  change('PATCH /api/clubs/:code/games/:id', (call) =>
    changeAs(call, 'organiser', leaveOut(call.params.id, call.body.leftOut)),
  )
  for (const [name, linesOf] of [
    ['games', gamesCsv],
    ['standings', standingsCsv],
  ] as const) {
    route.limitedTo(limits.clubFilesPerAddress)(
      `GET /api/clubs/:code/${name}.csv`,
      async (call) => {
        const access = await asMember(call)
        const { separator = 'comma', decimal = separator === 'comma' ? 'point' : 'comma' } =
          call.query
        const file = `${access.club.code}-${name}.csv`
        void call.reply.header('content-disposition', `attachment; filename="${file}"`)
        const lines = linesOf(stores, access, { separator, decimal })
        return Readable.from(lines, { objectMode: false })
      },
    )
  }
  route('GET /api/clubs/:code/real-dice/:id', async (call) =>
    findRealDice(stores, await asMember(call), call.params.id),
  )
  route.limitedTo(limits.realDiceGamesPerAddress)('PUT /api/clubs/:code/real-dice/:id', (call) =>
    changeAs(call, 'member', putRealDice(call.params.id, call.body, clock.now())),
  )
  change('DELETE /api/clubs/:code/real-dice/:id', (call) =>
    changeAs(call, 'member', dropRealDice(call.params.id)),
  )

  // Its old games.
  const asOrganiser = (call: ClubCall) => clubs.enter(call, 'organiser')
  const files = new FileReader(join(needs.dist, 'file-worker.js'), limits)
  route.limitedTo(limits.previewsPerAddress)(
    'POST /api/clubs/:code/imports/preview',
    async (call) => {
      await asOrganiser(call)
      const { body = new Uint8Array() } = call.request
      if (!(body instanceof Uint8Array))
        return refusal('bad_request', 'Send the body as application/octet-stream.')
      const preview = await files.preview(body, { ...call.query, today: latestDate(clock.now()) })
      void call.reply.type('application/json; charset=utf-8')
      return Readable.from([preview], { objectMode: false })
    },
  )
  route('GET /api/clubs/:code/imports', async (call) => ({
    imports: await clubs.imports.list((await asOrganiser(call)).club.code),
  }))
  route.limitedTo(limits.importsPerAddress)('PUT /api/clubs/:code/imports/:id', (call) =>
    clubs.imports.add(() => asOrganiser(call), call.params.id, call.body),
  )
  change('DELETE /api/clubs/:code/imports/:id', async (call) =>
    clubs.imports.remove(await asOrganiser(call), call.params.id),
  )
}
