import { personNamed } from '../../lib/fingerprint.ts'
import { groupBy } from '../../lib/group-by.ts'
import type { CommitHook } from '../../rooms/indexing/indexer.ts'
import { peopleAt, personAt } from '../../rooms/state/seats.ts'
import type { Table } from '../../rooms/state/state.ts'
import type { Figures, ResultPlayer } from './store/games.ts'
import { ClubStores } from './store/index.ts'
import type { CurrentMember } from './store/members.ts'
import type { ClubGameRow, ClubRow } from './store/tables.ts'
import type { Effect } from '../../store/tables.ts'
import { monthOf } from './months.ts'
import { meantBy } from './names.ts'
import type { Organisers } from './organisers.ts'
import { startRecount } from './recount.ts'
import { afterGameAt } from './table-jobs.ts'

/** Of the latest players at a table that is brought in. */
const MOST_INVITED = 50

/** `players` are all of one game's. */
export function gameRowOf(club: ClubRow, players: ResultPlayer[]): ClubGameRow {
  const { game = '', ended_at = 0 } = players[0] ?? {}
  const winner = players.find(({ won }) => won)
  const others = players.filter(({ won }) => !won).map(({ score }) => score)
  return {
    game,
    club: club.code,
    ended_at,
    month: monthOf(ended_at, club.time_zone),
    players: players.length,
    margin: winner ? winner.score - Math.max(0, ...others) : null,
    counted: 0,
    left_out: 0,
    real_dice: 0,
    added_by: null,
  }
}

/** Finds who among `members` sat in a seat, on whichever of their devices. */
function memberFinder(stores: ClubStores, members: CurrentMember[]) {
  const linked = new Map<string, string[]>()
  return async ({ holder, person }: Pick<ResultPlayer, 'holder' | 'person'>) => {
    const namesakes = meantBy(members, person)
    if (holder === null || namesakes.length === 0) return undefined
    if (namesakes[0]?.holder === holder) return namesakes[0]
    const holders = linked.get(holder) ?? (await stores.members.linkedWith(holder))
    linked.set(holder, holders)
    return namesakes.find((it) => holders.includes(it.holder))
  }
}

/** Notes which of these players are members, and gives those. */
async function addMembers(stores: ClubStores, club: string, players: ResultPlayer[]) {
  const find = memberFinder(stores, await stores.members.current(club))
  const found: [ResultPlayer, CurrentMember][] = []
  for (const player of players) {
    const member = await find(player)
    if (member) found.push([player, member])
  }
  await stores.games.addPlayers(
    club,
    found.map(([player, { id }]) => ({ ...player, member: id })),
  )
  return found
}

const countGame =
  (code: string, players: ResultPlayer[], organisers: Organisers): Effect =>
  async (transaction) => {
    const stores = new ClubStores(transaction)
    const club = await stores.clubs.lock(code)
    if (!club) return
    const row = gameRowOf(club, players)
    if ((await stores.games.add([row])) === 0) return
    for (const [{ emoji, colour, away }, member] of await addMembers(stores, code, players)) {
      const looksNew = colour !== null && (colour !== member.colour || emoji !== member.emoji)
      if (looksNew) await stores.members.update(member.id, { emoji, colour })
      if (member.organiser && !away) await organisers.note(stores, club)
    }
    await stores.totals.add(row.game)
  }

/** Invites those who sit or have played at a table, but nobody whom its host or the club has parted with. */
async function invitePlayers(stores: ClubStores, club: string, table: Table, past: ResultPlayer[]) {
  const seated = peopleAt(table).map((it) => ({ ...it, holder: it.device, person: personAt(it) }))
  const unwanted = new Set([...table.removed, ...(table.putOut ?? [])])
  const people = new Map<string, { holder: string; person: string; name: string }>()
  for (const { holder, person, name } of [
    ...seated,
    ...past.filter((it) => !unwanted.has(it.holder ?? '')),
  ]) {
    const key = `${holder} ${person}`
    if (holder && person && !people.has(key)) people.set(key, { holder, person, name })
  }
  const former = (await stores.members.all(club)).filter(({ left_at }) => left_at !== null)
  for (const person of [...people.values()].slice(0, MOST_INVITED)) {
    const holders = former.length > 0 ? await stores.members.linkedWith(person.holder) : []
    const hasLeft = former.some(({ holder }) => holders.includes(holder ?? ''))
    if (!hasLeft) await stores.invitations.add([{ ...person, club, same_as: null }])
  }
}

/** An earlier version gave a winner to games in which nothing was thrown. */
const hasPlayed = ({ score, turns }: ResultPlayer) => score !== 0 || turns !== 0

const bringTable =
  (code: string, room: string, table: Table): Effect =>
  async (transaction) => {
    const stores = new ClubStores(transaction)
    // Results before the club, as the figures lock them, so that neither waits for the other for ever.
    const past = await stores.games.lockResultsAt(room)
    const club = await stores.clubs.lock(code)
    if (!club) return
    const free = past.filter((it) => it.club === null || it.club === code)
    const games = [...groupBy(free, ({ game }) => game).values()]
    const rowOf = (players: ResultPlayer[]) =>
      players.some(hasPlayed)
        ? gameRowOf(club, players)
        : { ...gameRowOf(club, players), margin: null }
    await stores.games.add(games.map(rowOf))
    await addMembers(stores, code, free)
    await startRecount(stores, code)
    await invitePlayers(stores, code, table, past)
  }

/** What members played against each other stays the club's. The other games go with the table. */
const releaseTable =
  (code: string, room: string): Effect =>
  async (transaction) => {
    const stores = new ClubStores(transaction)
    if (await stores.clubs.lock(code)) await stores.games.release(code, room)
  }

/** Counts a club's game in the commit that ends it, and a table's past in the one that brings it in. */
export const countInCommit =
  (organisers: Organisers): CommitHook =>
  ({ code, before, after, entry, result }) => {
    const [was, { club, night }] = [before.table.club, after.table]
    if (!club) return was ? [releaseTable(was, code)] : undefined
    if (result) return [countGame(club, result.players, organisers), afterGameAt(code)]
    return entry && !night && club !== was ? [bringTable(club, code, after.table)] : undefined
  }

/** Puts a game's figures, by place, into its club's standings in place of any that it had. */
export const countFigures =
  (game: string, figures: Figures[]): Effect =>
  async (transaction) => {
    const stores = new ClubStores(transaction)
    const row = await stores.games.find(game)
    if (!row || !(await stores.clubs.lock(row.club))) return
    await stores.totals.around([game], async () => {
      for (const [place, own] of figures.entries()) await stores.games.setFigures(game, place, own)
    })
  }

/** Counts for a member the games that their person has played in the club so far. */
export async function countPastGames(
  stores: ClubStores,
  member: Pick<CurrentMember, 'id' | 'club' | 'person' | 'name'>,
  holders: string[],
): Promise<void> {
  const { id, club } = member
  for (const person of new Set([member.person, personNamed(member.name)])) {
    if (!(await stores.games.hasUnclaimed(club, holders, person))) continue
    await stores.games.claim(club, id, holders, person)
    await startRecount(stores, club)
  }
}
