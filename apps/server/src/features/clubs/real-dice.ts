import { createHash } from 'node:crypto'
import { refusal, type RealDiceGame, type Refusal } from '@tenk/protocol'
import { seatName } from '@tenk/rules'
import type { ResultPlayer } from './store/games.ts'
import type { ClubStores } from './store/index.ts'
import type { ClubGameRow } from './store/tables.ts'
import { saveResults } from '../../store/results.ts'
import type { Change, ClubAccess } from './access.ts'
import { gameRowOf } from './counting.ts'

/** An earlier date comes from a phone whose clock is not set. */
const EARLIEST = Date.UTC(2000, 0, 1)

/** It looks like any game's id, but no request can choose it to be a table's game. */
const gameIdOf = (padId: string) =>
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

const takeOut = (stores: ClubStores, game: string) =>
  stores.totals.around([game], () => stores.games.delete(game))

function playersOf({ members }: ClubAccess, sent: RealDiceGame, game: string, ended_at: number) {
  return sent.players.map((player, place): ResultPlayer => {
    const member = members.find(({ id }) => id === player.member)
    const { holder = null, person = null, emoji = null, colour = null } = member ?? {}
    // A member goes by their own name, so that nobody can write another into their history.
    const name = member?.name ?? seatName(player.name, place + 1) ?? ''
    const { score, turns = null, bestTurn: best_turn = null } = player
    const who = { holder, person, name, emoji, colour, bot: null }
    const figures = { turns, best_turn, choices: null, best_choices: null }
    return {
      game,
      place,
      ended_at,
      ...who,
      score,
      won: Number(place === sent.winner),
      away: 0,
      quit: Number(player.quit ?? false),
      ...figures,
    }
  })
}

/** Puts a score pad's game into the club, in place of what was sent under this id before. */
export const putRealDice =
  (padId: string, sent: RealDiceGame, now: number): Change<{ id: string }> =>
  async (stores, access) => {
    const { club, own } = access
    const game = gameIdOf(padId)
    const earlier = await stores.games.find(game)
    if (earlier && earlier.club !== club.code) return inAnotherClub()
    if (earlier && !mayTakeOut(access, earlier)) return notOwn()
    const problem = problemWith(access, sent)
    if (problem) return problem

    if (earlier) await takeOut(stores, game)
    const claimed = Date.parse(sent.endedAt ?? '')
    const ended_at = claimed >= EARLIEST && claimed <= now ? claimed : (earlier?.ended_at ?? now)
    const players = playersOf(access, sent, game, ended_at)
    const added_by = earlier ? earlier.added_by : (own[0]?.id ?? null)
    const row = {
      ...gameRowOf(club, players),
      real_dice: 1,
      added_by,
      left_out: earlier?.left_out ?? 0,
    }
    if ((await stores.games.add([row])) === 0) return inAnotherClub()

    const unknown = { room: null, date: null, preset: null, rules: 'null' }
    const result = { game, ended_at, kind: 'pad' as const, winner: sent.winner, ...unknown }
    await saveResults([{ game: result, players }])(stores.db)
    const parts = players.flatMap((player, place) => {
      const member = sent.players[place]?.member
      return member ? [{ ...player, member }] : []
    })
    await stores.games.addPlayers(club.code, parts)
    await stores.totals.add(game)
    return { id: game }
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
    return mayTakeOut(access, game) ? takeOut(stores, game.game) : notOwn()
  }
