import { createHash } from 'node:crypto'
import { FIRST_DATE, refusal, type RealDiceGame, type Refusal } from '@tenk/protocol'
import { seatName } from '@tenk/rules'
import { MINUTE_MS } from '../../lib/clock.ts'
import type { ResultPlayer } from './store/games.ts'
import type { ClubStores } from './store/index.ts'
import type { ClubGameRow, ClubRow, MemberRow } from './store/tables.ts'
import { saveResults } from '../../store/results.ts'
import type { Change, ClubAccess } from './access.ts'
import { gameRowOf } from './counting.ts'
import { latestDate, timeOn } from './months.ts'

/** An earlier date comes from a phone whose clock is not set. */
const EARLIEST = Date.UTC(2000, 0, 1)

/** It looks like any game's id, but no request can choose it to be a table's game. */
export const gameIdOf = (padId: string) =>
  createHash('sha256').update(`real dice ${padId}`).digest('hex').slice(0, 24)

export const mayTakeOut = (access: ClubAccess, game: Pick<ClubGameRow, 'real_dice' | 'added_by'>) =>
  game.real_dice === 1 && (access.organiser || access.own.some(({ id }) => id === game.added_by))

const inAnotherClub = () =>
  refusal('stale', 'This game is in another club. Take it out there first.')
const notOwn = () =>
  refusal('not_organiser', 'Only an organiser, or whoever put a game in, can change it.')

function problemWith({ members }: ClubAccess, { players, winner }: RealDiceGame): Refusal | null {
  const named = players.flatMap(({ member }) => member ?? [])
  const standings = named.map((id) => members.find((it) => it.id === id)?.counts_as)
  if (players.some(({ name }) => seatName(name, 1) === null)) return refusal('invalid_name')
  if (winner >= players.length)
    return refusal('bad_request', 'The winner must be one of the players.')
  if (players[winner]?.quit) return refusal('bad_request', 'The winner cannot have quit.')
  if (standings.includes(undefined)) return refusal('bad_request', 'The club has no such member.')
  if (new Set(standings).size < named.length)
    return refusal('bad_request', 'A member can play only once in a game.')
  return named.length < 2 ? refusal('bad_request', 'At least two players must be members.') : null
}

/** A game that was played with real dice, once it has been checked. */
export interface WrittenGame extends Pick<RealDiceGame, 'players'> {
  id: string
  winner: number | null
  endedAt: number
  leftOut: boolean
}

export const takeOutGames = (stores: ClubStores, games: string[]) =>
  stores.totals.around(games, () => stores.games.delete(games))

function playersOf(
  members: MemberRow[],
  { id: game, endedAt: ended_at, players, winner }: WrittenGame,
) {
  return players.map((player, place) => {
    const member = members.find(({ id }) => id === player.member)
    const { holder = null, person = null, emoji = null, colour = null } = member ?? {}
    // A member goes by their own name, so that nobody can write another into their history.
    const name = member?.name ?? seatName(player.name, place + 1) ?? ''
    const { score, turns = null, bestTurn: best_turn = null } = player
    const result: ResultPlayer = {
      ...{
        game,
        place,
        ended_at,
        holder,
        person: holder && person,
        name,
        emoji,
        colour,
        bot: null,
      },
      score: score ?? 0,
      unscored: score === null ? 1 : null,
      won: Number(place === winner),
      away: 0,
      quit: Number(player.quit ?? false),
      ...{ turns, best_turn, choices: null, best_choices: null },
    }
    return { result, member: member?.id }
  })
}

/** Adds a few games to a locked club and its standings. False if another club has one of them. */
export async function saveGames(
  stores: ClubStores,
  club: ClubRow,
  games: WrittenGame[],
  source: Partial<Pick<ClubGameRow, 'added_by' | 'import'>>,
): Promise<boolean> {
  const members = await stores.members.current(club.code)
  const written = games.map((game) => {
    const places = playersOf(members, game)
    const players = places.map(({ result }) => result)
    const { id, endedAt: ended_at, winner, leftOut } = game
    const unknown = { room: null, date: null, preset: null, rules: 'null' }
    return {
      row: { ...gameRowOf(club, players), real_dice: 1, left_out: Number(leftOut), ...source },
      game: { game: id, ended_at, kind: 'pad' as const, winner, ...unknown },
      players,
      parts: places.flatMap(({ result, member }) => (member ? [{ ...result, member }] : [])),
    }
  })
  if ((await stores.games.add(written.map(({ row }) => row))) < games.length) return false
  await saveResults(written)(stores.db)
  await stores.games.addPlayers(
    club.code,
    written.flatMap(({ parts }) => parts),
  )
  await stores.totals.add(games.map(({ id }) => id))
  return true
}

/** Puts a game into the club, in place of what was sent under this id before. */
export const putRealDice =
  (padId: string, sent: RealDiceGame, now: number): Change<{ id: string }> =>
  async (stores, access) => {
    const { club, own } = access
    const id = gameIdOf(padId)
    const earlier = await stores.games.find(id)
    if (earlier && earlier.club !== club.code) return inAnotherClub()
    if (earlier && !mayTakeOut(access, earlier)) return notOwn()
    const problem = problemWith(access, sent)
    if (problem) return problem
    const { date, players, winner } = sent
    if (date && (date < FIRST_DATE || date > latestDate(now)))
      return refusal('bad_request', `The date must be from ${FIRST_DATE} until today.`)

    if (earlier) await takeOutGames(stores, [id])
    const claimed = Date.parse(sent.endedAt ?? '')
    const time = claimed >= EARLIEST && claimed <= now ? claimed : (earlier?.ended_at ?? now)
    const endedAt = date ? await nextOn(stores, club, date, now) : time
    const game = { id, endedAt, players, winner, leftOut: earlier?.left_out === 1 }
    const added_by = earlier ? earlier.added_by : (own[0]?.id ?? null)
    return (await saveGames(stores, club, [game], { added_by })) ? { id } : inAnotherClub()
  }

/** Results that are typed in for one day keep their order. */
async function nextOn(stores: ClubStores, club: ClubRow, date: string, now: number) {
  const time = timeOn(date, club.time_zone, now)
  const [last] = await stores.games.rows(club.code, 1, { ended_at: time + MINUTE_MS, game: '' })
  return Math.max(time, (last?.ended_at ?? 0) + 1)
}

/** Whether the club has the game that a pad sent under this id, and the player may take it out. */
export async function findRealDice(stores: ClubStores, access: ClubAccess, padId: string) {
  const game = await stores.games.find(gameIdOf(padId))
  const inClub = game?.club === access.club.code
  return { inClub, removable: inClub && mayTakeOut(access, game) }
}

/** `id` is the pad's, or the game's as the club lists it. A game that is not there is no fault. */
export const dropRealDice =
  (id: string): Change<void> =>
  async (stores, access) => {
    const game = (await stores.games.find(gameIdOf(id))) ?? (await stores.games.find(id))
    if (game?.club !== access.club.code) return
    if (!game.real_dice)
      return refusal('bad_request', 'Only a game with real dice can be taken out.')
    return mayTakeOut(access, game) ? takeOutGames(stores, [game.game]) : notOwn()
  }
