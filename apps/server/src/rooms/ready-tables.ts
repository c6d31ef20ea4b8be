import type { Look } from '@tenk/protocol'
import { commitmentOf, DAILY_RULES, newDailyGame, type RulesChoice } from '@tenk/rules'
import { asPlayer, drawGameId } from './decide/games.ts'
import { drawKey } from './decide/moderation.ts'
import { FRESH_PAIR } from './decide/pair.ts'
import type { Rooms } from './rooms.ts'
import type { StoredSeat } from './state/state.ts'

// Tables that the server makes ready. They have no host. Each exists once its `effect` is committed.

/** Someone whom the server gives a seat. */
export interface Guest {
  name: string
  playerId: string
  person?: string
  look?: Look | null
}

export function occupantOf({ playerId, person, look }: Guest) {
  return {
    playerId,
    bot: null,
    person,
    emoji: look?.emoji ?? undefined,
    colour: look?.colour,
  }
}

function seatsFor(guests: Guest[]) {
  const seats = guests.map((guest, index): StoredSeat => {
    const who = { id: index + 1, name: guest.name, ...occupantOf(guest) }
    return { ...who, left: false, standIn: null, wins: 0 }
  })
  return { seats, nextSeatId: seats.length + 1, locked: true, coach: false }
}

interface NightTable {
  club: string
  round: number
  /** Its number in the round. */
  table?: number
  name?: string
  rules?: RulesChoice
  /** Their seats' ids count from 1, in this order. */
  seats: Guest[]
}

/** A table that starts when all are there, or after a minute. */
export function prepareNight(rooms: Rooms, { name, rules, seats, ...night }: NightTable) {
  const table = { ...seatsFor(seats), name, club: night.club, key: drawKey(), night }
  return rooms.prepare(rules, () => ({ table, restartsWait: true }))
}

const PAIR_CLOCK_SECONDS = 30

/** A table for two strangers, which starts when both are there. */
export function preparePair(rooms: Rooms, guests: Guest[]) {
  const table = { ...seatsFor(guests), pair: FRESH_PAIR, clockSeconds: PAIR_CLOCK_SECONDS }
  return rooms.prepare('tavern', () => ({ table, restartsWait: true }))
}

/** A game for one that has started, with the day's secret. */
export async function prepareDaily(
  rooms: Rooms,
  { date, secret, seat }: { date: string; secret: string; seat: Guest },
) {
  const id = drawGameId()
  const seated = seatsFor([seat])
  const prepared = await rooms.prepare(DAILY_RULES, ({ table: { rules, preset } }) => {
    const dice = { secret, commitment: commitmentOf(secret), entropy: [], date }
    const players = seated.seats.map((it) => asPlayer(it, { rules }))
    const match = { id, ...dice, rules, preset, coach: false, players, starter: 0 }
    return { table: { ...seated, daily: { date }, match }, game: newDailyGame() }
  })
  return { ...prepared, gameId: id }
}
