// The tables of a night with real dice. They are seats alone, with no room, and someone says how each game went.
import { leaderOf, markOfResult, refusal, type Refusal, type TableResult } from '@tenk/protocol'
import { MAX_PLAYERS } from '@tenk/rules'
import { DAY_MS } from '../../lib/clock.ts'
import { drawCode } from '../../lib/draw-code.ts'
import { Refused } from '../../lib/refused.ts'
import type { Change, ClubAccess } from '../clubs/access.ts'
import { gameIdOf, saveGames, takeOutGames } from '../clubs/real-dice.ts'
import type { ClubStores } from '../clubs/store/index.ts'
import { pointsOf } from './points.ts'
import { NightStore, type RoundSeat } from './store/night-store.ts'
import type { NightRow } from './store/tables.ts'
import { byTable, isUnfinished, tablesOf } from './views.ts'

/** Longer than a room's, so that it leads to none. */
export const drawTableCode = () => drawCode(10)

const gameIdAt = (table: string) => gameIdOf(`night ${table}`)

const noSuchTable = () => refusal('room_not_found', 'That is no table of this night.')

async function tableAt(
  { db }: ClubStores,
  { club, own, organiser }: ClubAccess,
  code: string,
  now: number,
) {
  const stored = new NightStore(db)
  const night = await stored.nightAt(club.code, code)
  if (!night) return noSuchTable()
  if (!night.real_dice) return refusal('wrong_phase', 'This night is not played with real dice.')
  const seats = await stored.seatsAt(night, code)
  const sitsThere = own.some(({ id }) => seats.some(({ member }) => member === id))
  // Long after the evening, nobody else would see that a result had been changed.
  const isFresh = (seats[0]?.ended_at ?? now) > now - DAY_MS
  if (organiser || (sitsThere && isFresh)) return { stored, night, seats, isFresh }
  return refusal(
    'not_organiser',
    'Only an organiser can do that, or for a day someone at this table.',
  )
}

function problemWith(seats: RoundSeat[], { scores, winner }: TableResult): Refusal | null {
  const named = new Set(scores.map(({ member }) => member))
  const isWhole =
    named.size === scores.length &&
    named.size === seats.length &&
    seats.every(({ member }) => named.has(member))
  if (!isWhole)
    return refusal('stale', 'Give one score for each member at this table, and no other.')
  return winner === undefined || named.has(winner)
    ? null
    : refusal('bad_request', 'The winner is not at this table.')
}

function markAt(seats: RoundSeat[]) {
  const [table] = tablesOf(seats)
  return table && markOfResult(table)
}

/** A pad may send its result long after someone has typed a better one. */
function isOvertaken(seats: RoundSeat[], { scores, replaces }: TableResult, winner?: string) {
  const mark = markAt(seats)
  if (!mark || !replaces || replaces.includes(mark)) return false
  const members = scores.map(({ member }) => member)
  const sent = { members, scores: scores.map(({ score }) => score), winner }
  return mark !== markOfResult({ ...sent, phase: 'over' })
}

/** Gives a table its points and the club its game, in place of those of an earlier result. */
export const putResult =
  (code: string, sent: TableResult, now: number): Change<void> =>
  async (stores, access) => {
    const table = await tableAt(stores, access, code, now)
    if ('code' in table) return table
    const { stored, seats } = table
    const problem = problemWith(seats, sent)
    if (problem) return problem

    const id = gameIdAt(code)
    const players = []
    for (const [place, { member }] of seats.entries()) {
      const { score = 0, quit } = sent.scores.find((it) => it.member === member) ?? {}
      // A typed correction cannot say who left, so that stands for those whom it does not change.
      const before = await stores.games.playerAt(id, place)
      const hadQuit = before?.quit === 1 && before.score === score && member !== sent.winner
      players.push({ member, name: '', score, quit: quit ?? hadQuit })
    }
    const out = players.flatMap(({ quit }, at) => (quit ? [at] : []))
    const leader = leaderOf(players.map(({ score, quit }) => ({ score: quit ? -Infinity : score })))
    const winner =
      sent.winner === undefined ? leader : players.findIndex(({ member }) => member === sent.winner)
    if (isOvertaken(seats, sent, players[winner ?? -1]?.member))
      return refusal('stale', 'This table has been given another result.')
    const points = pointsOf({ scores: players.map(({ score }) => score), winner, out })
    const ended_at = seats[0]?.ended_at ?? now
    for (const [at, seat] of seats.entries()) {
      const outcome = {
        score: players[at]?.score,
        points: points[at],
        won: Number(at === winner),
        ended_at,
      }
      await stored.updateSeat(seat, outcome)
    }

    const earlier = await stores.games.find(id)
    if (earlier) await takeOutGames(stores, [id])
    const game = { id, endedAt: ended_at, players, winner, leftOut: earlier?.left_out === 1 }
    if (players.length > 1) await saveGames(stores, access.club, [game], {})
    return undefined
  }

/**
 * Takes a table's result out of the night and the club, if it has one of these marks. The table is in
 * play again, unless the night has gone on without it.
 */
export const dropResult =
  (code: string, marks: string[], now: number): Change<void> =>
  async (stores, access) => {
    const table = await tableAt(stores, access, code, now)
    if ('code' in table) return table
    const { stored, night, seats, isFresh } = table
    const mark = markAt(seats)
    if (!mark || !marks.includes(mark)) return undefined

    const [latest] = await stored.latest(night.club, 1)
    const goesOn = isFresh && latest?.id === night.id && !night.closed
    for (const seat of seats) {
      const ended_at = goesOn && seat.round === night.round ? null : seat.ended_at
      await stored.updateSeat(seat, { score: null, points: null, won: null, ended_at })
    }
    // A game that an organiser has left out counts nothing, and stays so that the next result is left out too.
    const game = await stores.games.find(gameIdAt(code))
    if (game && !game.left_out) await takeOutGames(stores, [game.game])
    return undefined
  }

/** The scores so far, from a table's pad. They never touch a result. */
export const putScores =
  (code: string, { scores }: TableResult, now: number): Change<void> =>
  async (stores, access) => {
    const table = await tableAt(stores, access, code, now)
    if ('code' in table) return table
    for (const seat of table.seats.filter(isUnfinished)) {
      const score = scores.find(({ member }) => member === seat.member)?.score
      if (score !== undefined) await table.stored.updateSeat(seat, { score })
    }
    return undefined
  }

/** A game that is ended counts for nobody, until it is given a result after all. */
export async function endTables(
  stored: NightStore,
  seats: RoundSeat[],
  now: number,
): Promise<void> {
  for (const seat of seats.filter(isUnfinished))
    await stored.updateSeat(seat, { ended_at: now, score: null })
}

/** At the smallest table that is still playing, unless `code` names one. */
export async function addToTable(
  stored: NightStore,
  night: NightRow,
  member: string,
  code?: string,
) {
  const seats = await stored.seatsOfRound(night)
  if (seats.some((it) => it.member === member)) return
  const [table = []] = [
    ...byTable(seats.filter((it) => isUnfinished(it) && it.room === (code ?? it.room))).values(),
  ].sort((a, b) => a.length - b.length)
  const last = table.at(-1)
  if (!last) throw new Refused('wrong_phase', 'There is no such table in play.')
  if (table.length >= MAX_PLAYERS) throw new Refused('room_full')
  const { round, room, table_number, seat } = last
  const unplayed = { awaited: null, points: null, away: 0 }
  await stored.addSeat({
    night: night.id,
    round,
    room,
    table_number,
    member,
    seat: (seat ?? 0) + 1,
    ...unplayed,
  })
}

/** Whoever is left alone at a table is freed too, and can be seated at another. */
export async function takeFromTable(
  stored: NightStore,
  night: NightRow,
  member: string,
): Promise<void> {
  const playing = (await stored.seatsOfRound(night)).filter(isUnfinished)
  const room = playing.find((it) => it.member === member)?.room
  const table = playing.filter((it) => it.room === room)
  for (const seat of table)
    if (seat.member === member || table.length < 3) await stored.releaseSeat(seat)
}
