import { Readable } from 'node:stream'
import { refusal, type Answer } from '@tenk/protocol'
import type { Router } from '../../http/router.ts'
import { isSameSecret } from '../../lib/fingerprint.ts'
import { orRefuse, Refused } from '../../lib/refused.ts'
import {
  eachPersonOnce,
  type Change,
  type ClubCall,
  type Role,
  type ClubAccess,
} from '../clubs/access.ts'
import type { Clubs } from '../clubs/clubs.ts'
import type { Services } from '../services.ts'
import type { Nights } from './nights.ts'
import { dropResult, putResult, putScores } from './real-dice.ts'

interface Needs extends Pick<Services, 'limits' | 'clock'> {
  clubs: Clubs
  nights: Nights
}

/** One of the sender's own people, or any member if the sender is an organiser. */
function memberFor({ organiser, members, own }: ClubAccess, id: string) {
  const member = (organiser ? members : own).find((each) => each.id === id)
  if (member) return member
  throw organiser
    ? new Refused('not_found', 'The club has no such member.')
    : new Refused('not_organiser')
}

export function nightRoutes(route: Router, { limits, clock, clubs, nights }: Needs): void {
  const page = route.limitedTo(limits.nightPagesPerAddress)

  async function change(
    call: ClubCall,
    role: Role,
    act: (code: string, access: ClubAccess) => Promise<Answer>,
  ) {
    const access = await clubs.enter(call, role)
    orRefuse(await act(access.club.code, access))
    return nights.find(access.club.code, access.members)
  }

  page('GET /api/clubs/:code/night', async (call) => {
    const { club, organiser, members, own } = await clubs.enter(call, 'member')
    const night = await nights.find(club.code, members)
    const isIn = (id: string) => night?.standings.some(({ member }) => member === id)
    const people = own.filter((it) => eachPersonOnce(own).includes(it) || isIn(it.id))
    const present = members.filter(({ id }) => isIn(id)).map(({ counts_as }) => counts_as)
    const absent = organiser
      ? eachPersonOnce(members).filter((it) => !present.includes(it.counts_as))
      : []
    return {
      name: club.name,
      invite: night && !night.over ? club.invite : null,
      night,
      organiser,
      own: people.map(({ id, name }) => ({ id, name })),
      nextNight: await nights.plans.startOf(club.code),
      absent: absent.map(({ id, name, holder }) => ({ id, name, byName: holder === null })),
      tvKey: organiser ? await nights.tvKeyOf(club) : null,
    }
  })

  page('POST /api/clubs/:code/night/tv', async ({ params, body }) => {
    const club = await clubs.find(params.code)
    const key = club && (await nights.tvKeyOf(club))
    if (!club || !key || !isSameSecret(body.key, key))
      return refusal('forbidden', 'This TV link is wrong, or has been replaced.')
    const night = await nights.find(club.code)
    return { name: club.name, invite: night && !night.over ? club.invite : null, night }
  })

  route('GET /api/clubs/:code/nights', async (call) => {
    const { club, members } = await clubs.enter(call, 'member')
    return nights.past(club.code, members, call.query.before)
  })

  route.limitedTo(limits.nightsPerAddress)('POST /api/clubs/:code/night', (call) =>
    change(call, 'organiser', (code, { playerId }) => nights.open(code, call.body, playerId)),
  )
  route('DELETE /api/clubs/:code/night', (call) =>
    change(call, 'organiser', (code) => nights.close(code)),
  )

  route('POST /api/clubs/:code/night/checkin', (call) =>
    change(call, 'member', (code, access) => {
      const { member, person } = call.body ?? {}
      const coming = member
        ? [memberFor(access, member)]
        : eachPersonOnce(access.own.filter((it) => person === undefined || it.person === person))
      if (coming.length === 0) throw new Refused('not_member', 'Join the club to play.')
      return nights.checkIn(code, access.members, coming)
    }),
  )
  route('DELETE /api/clubs/:code/night/checkin/:member', (call) =>
    change(call, 'member', (code, access) => {
      const { member } = call.params
      return nights.excuse(code, access.organiser ? member : memberFor(access, member).id)
    }),
  )

  route.limitedTo(limits.roundsPerAddress)('POST /api/clubs/:code/night/next', (call) =>
    change(call, 'organiser', (code, { members }) => nights.next(code, members, call.body?.round)),
  )
  route('POST /api/clubs/:code/night/seats', (call) =>
    change(call, 'organiser', (code, access) => {
      const { member, table } = call.body
      return nights.seatLatecomer(code, access.members, memberFor(access, member), table)
    }),
  )
  route('POST /api/clubs/:code/night/tables/:table/end', (call) =>
    change(call, 'organiser', (code) => nights.endTable(code, call.params.table.toUpperCase())),
  )

  async function changeClub(call: ClubCall, role: Role, work: Change<void>): Promise<ClubAccess> {
    const access = await clubs.enter(call, role)
    orRefuse(await clubs.change(access.club.code, { id: access.playerId }, role, work))
    return access
  }

  const results = route.limitedTo(limits.clubChangesPerAddress)
  results('PUT /api/clubs/:code/night/tables/:table/result', async (call) => {
    const result = putResult(call.params.table.toUpperCase(), call.body, clock.now())
    const { club, members } = await changeClub(call, 'member', result)
    return nights.find(club.code, members)
  })
  results('DELETE /api/clubs/:code/night/tables/:table/result', async (call) => {
    const drop = dropResult(call.params.table.toUpperCase(), call.body.marks, clock.now())
    const { club, members } = await changeClub(call, 'member', drop)
    return nights.find(club.code, members)
  })
  results('PUT /api/clubs/:code/night/tables/:table/scores', (call) =>
    changeClub(call, 'member', putScores(call.params.table.toUpperCase(), call.body, clock.now())),
  )
  route('GET /api/clubs/:code/night/rounds/:round', async (call) => ({
    tables: await nights.tablesOf(
      (await clubs.enter(call, 'member')).club.code,
      Number(call.params.round),
    ),
  }))

  route.limitedTo(limits.nightsPerAddress)('PUT /api/clubs/:code/next-night', (call) =>
    changeClub(call, 'organiser', nights.plans.announce(call.body.startsAt)),
  )
  route('DELETE /api/clubs/:code/next-night', (call) =>
    changeClub(
      call,
      'organiser',
      async ({ db }, { club }) => void (await nights.plans.callOff(club.code)(db)),
    ),
  )
  route('GET /api/clubs/:code/next-night.ics', async (call) => {
    const file = await nights.plans.calendarOf((await clubs.enter(call, 'member')).club, call.root)
    return Readable.from([file], { objectMode: false })
  })
}
