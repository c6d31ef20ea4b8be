import { PRESETS, type BotLevel, type PresetName, type RuleSet } from '@tenk/rules'
import type { ListingRow, SeatRow } from '../../store/tables.ts'
import { isCalledOff, winnerAt } from '../state/pair.ts'
import { peopleAt, personAt, playerAt, seatToMove, takenSeats } from '../state/seats.ts'
import { abandonedAt, isResting } from '../state/slow.ts'
import { phaseOf, type RoomState } from '../state/state.ts'

/** What a list shows of a table, beside the columns of its listing. */
export interface TableSummary {
  /** The seats that are taken. `score` is absent for one that is not in the game. */
  seats: {
    id: number
    name: string
    playerId: string | null
    /** Absent for a bot, and in what format 2 listed, where the name tells. */
    person?: string
    emoji?: string
    colour?: string
    bot?: BotLevel
    score?: number
    /** A bot plays for them until they are back. */
    standIn?: true
  }[]
  /** Indexes of `seats`. */
  turn?: number
  winner?: number
  /** How the turn before this one ended, if it was by a bank or a bust. */
  last?: { seat: number; points: number; bust?: true }
  /** The running time at which the turn began. */
  since: number
  /** The running time at which a slow game ends if nobody comes back. */
  endsAt?: number
  /** The player who has the host's role. */
  host?: string
  preset: PresetName
  /** The rules differ from the preset's. */
  houseRules?: true
  pace?: 'live' | 'slow'
  turnHours?: number
  resting?: true
  private?: true
  closed?: true
  daily?: string
  night?: { club: string; round: number; table?: number }
  pair?: true
}

const isPreset = (rules: RuleSet, preset: PresetName) =>
  (Object.keys(rules) as (keyof RuleSet)[]).every((it) => rules[it] === PRESETS[preset][it])

function summaryOf(state: RoomState): TableSummary {
  const { table, game, last } = state
  const seats = takenSeats(table)
  const seatOf = (player: number | null | undefined) => {
    const id = table.match?.players[player ?? -1]?.seat
    const index = seats.findIndex((seat) => seat.id === id)
    return index < 0 ? undefined : index
  }
  const lastSeat = last?.type === 'bank' || last?.bust ? seatOf(last.player) : undefined
  return {
    seats: seats.map((seat) => {
      const { id, name, playerId, emoji, colour, bot, standIn } = seat
      const person = playerId === null ? undefined : personAt(seat)
      const score = game?.scores[playerAt(table, id)]
      return {
        id,
        name,
        playerId,
        person,
        emoji,
        colour,
        bot: bot ?? undefined,
        score,
        standIn: standIn === 'seat' || undefined,
      }
    }),
    turn: game?.over ? undefined : seatOf(game?.turn),
    winner: seatOf(game && winnerAt(table, game)),
    last:
      last && lastSeat !== undefined
        ? { seat: lastSeat, points: last.points, bust: last.bust }
        : undefined,
    since: state.turnSince ?? state.waitingSince,
    endsAt: abandonedAt(state) ?? undefined,
    host: table.host ?? undefined,
    preset: table.preset,
    houseRules: isPreset(table.rules, table.preset) ? undefined : true,
    pace: table.pace,
    turnHours: table.turnHours ?? undefined,
    resting: isResting(state) || undefined,
    private: table.key ? true : undefined,
    closed: table.closed,
    daily: table.daily?.date,
    night: table.night,
    pair: table.pair && true,
  }
}

export function listingOf(room: string, state: RoomState, at: number): ListingRow {
  const { name = null, closed } = state.table
  const club = closed ? null : (state.table.club ?? null)
  const mover = seatToMove(state)
  const to_move = mover && !mover.standIn ? mover.playerId : null
  const summary = JSON.stringify(summaryOf(state))
  return { room, name, club, phase: phaseOf(state), to_move, changed_at: at, summary }
}

/** Format 2 called a player's id `holder` here. */
export const summaryIn = ({ summary }: Pick<ListingRow, 'summary'>) =>
  JSON.parse(summary.replaceAll('"holder":', '"playerId":')) as TableSummary

/** How each player with a seat stands. At a table that is closed or called off, all have left. */
export function seatStates(state: RoomState): Map<string, SeatRow['state']> {
  if (state.table.closed ?? isCalledOff(state)) return new Map()
  const now = phaseOf(state) === 'playing' ? 'playing' : 'waiting'
  return new Map(
    peopleAt(state.table).flatMap(({ playerId }) => (playerId ? [[playerId, now]] : [])),
  )
}
