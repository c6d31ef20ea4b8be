import { groupBy } from '../../lib/group-by.ts'
import type { CommitHook } from '../../rooms/indexing/indexer.ts'
import { policyOf } from '../../rooms/state/kind.ts'
import { peopleAt, personAt } from '../../rooms/state/seats.ts'
import type { Table } from '../../rooms/state/state.ts'
import type { Scheduler } from '../../scheduler/scheduler.ts'
import type { Figures, ResultPlayer } from './store/games.ts'
import { ClubStores } from './store/index.ts'
import type { ClubGameRow, ClubRow } from './store/tables.ts'
import type { Effect } from '../../store/tables.ts'
import { isOf } from './access.ts'
import { monthOf } from './months.ts'
import type { HandOver } from './members.ts'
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
    margin: !winner
      ? null
      : players.some((it) => it.unscored)
        ? 0
        : winner.score - Math.max(0, ...others),
    counted: 0,
    // It was no even contest, so it counts only if an organiser says so.
    left_out: Number(players.some(({ head_start }) => head_start)),
    real_dice: 0,
    added_by: null,
  }
}

/** Notes which of these players are members, and gives those. */
async function addMembers(stores: ClubStores, club: string, players: ResultPlayer[]) {
  const members = await stores.members.current(club)
  const found = players.flatMap((player) => {
    const member = members.find(
      (it) => it.holder && it.holder === player.holder && it.person === player.person,
    )
    return member ? { player, member } : []
  })
  await stores.games.addPlayers(
    club,
    found.map(({ player, member }) => ({ ...player, member: member.id })),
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
    for (const { player, member } of await addMembers(stores, code, players)) {
      const { emoji, colour, away } = player
      const looksNew = colour !== null && (colour !== member.colour || emoji !== member.emoji)
      if (looksNew) await stores.members.update(member.id, { emoji, colour })
      if (member.organiser && !away) await organisers.note(stores, club)
    }
    await stores.totals.add([row.game])
  }

/** Invites those who sit or have played at a table, but nobody whom its host or the club has parted with. */
async function invitePlayers(stores: ClubStores, club: string, table: Table, past: ResultPlayer[]) {
  const seated = peopleAt(table).map((it) => ({ ...it, holder: it.playerId, person: personAt(it) }))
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
    if (former.some(isOf({ playerId: person.holder }))) continue
    await stores.invitations.add({ ...person, club, same_as: null })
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
  (organisers: Organisers, scheduler: Scheduler): CommitHook =>
  ({ code, before, after, entry, result }) => {
    const [was, club] = [before.table.club, after.table.club]
    if (!club) return was ? [releaseTable(was, code)] : undefined
    if (result) return [countGame(club, result.players, organisers), afterGameAt(scheduler, code)]
    // A table that nobody hosts was the club's from the start.
    const isBrought = entry && club !== was && policyOf(after.table).hasHost
    return isBrought ? [bringTable(club, code, after.table)] : undefined
  }

/** Puts a game's figures, by place, into its club's standings in place of any that it had. */
export const countFigures =
  (game: string, figures: Figures[]): Effect =>
  async (transaction) => {
    const stores = new ClubStores(transaction)
    const row = await stores.games.find(game)
    if (!row || !(await stores.clubs.lock(row.club))) return
    await stores.totals.aroundFigures(game, async () => {
      for (const [place, own] of figures.entries()) await stores.games.setFigures(game, place, own)
    })
  }

/** Has the standings follow a place in a game that has been given to another person. */
export const recountPlace =
  (game: string, place: number, handOver: HandOver): Effect =>
  async (transaction) => {
    const stores = new ClubStores(transaction)
    const [row, player] = [await stores.games.find(game), await stores.games.playerAt(game, place)]
    if (!row || !player || !(await stores.clubs.lock(row.club))) return
    // Someone who has gone from the club has no say over its standings.
    const members = await stores.members.current(row.club)
    if (!members.some(({ holder }) => holder && holder === player.holder)) return
    await stores.totals.around([game], async () => {
      const from = await stores.games.freePlace(game, place)
      const to = (await addMembers(stores, row.club, [player]))[0]?.member.id
      if (!from || !to || from === to || !player.room) return
      await handOver({ club: row.club, from, to, room: player.room })(transaction)
    })
  }
