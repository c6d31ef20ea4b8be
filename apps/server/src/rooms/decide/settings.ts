import { isOwner, MAX_TABLE_NAME_GRAPHEMES, refusal, type CommandOf } from '@tenk/protocol'
import { fitsIn, headStartLimit, resolveRules, tidyText } from '@tenk/rules'
import { timesTurns } from '../state/kind.ts'
import { changeSeat, seatById } from '../state/seats.ts'
import { phaseOf, type Table } from '../state/state.ts'
import { NOT_OWNER, type Decider } from './decision.ts'
import { withNewKey } from './moderation.ts'
import { withLastingClaims } from './reseat.ts'

type Settings = CommandOf<'configure'>

const OWNERS_SETTINGS = ['locked', 'private', 'name'] as const

export const LONG_TABLE_NAME = `A table's name can have up to ${MAX_TABLE_NAME_GRAPHEMES} characters.`

/** Null for no name, and undefined for one that is too long. */
export function tableName(typed: string): string | null | undefined {
  const name = tidyText(typed)
  return fitsIn(name, MAX_TABLE_NAME_GRAPHEMES) ? name || null : undefined
}

export const setRules: Decider<'setRules'> = (state, { rules }) =>
  phaseOf(state) === 'playing' ? refusal('wrong_phase') : { table: resolveRules(rules) }

/** Holds from the seat's next game on. */
export const setHeadStart: Decider<'setHeadStart'> = ({ table }, { seat, points }) => {
  if (!seatById(table, seat)) return refusal('no_such_seat')
  const most = headStartLimit(table.rules)
  if (points > most)
    return refusal('limit_reached', `Under these rules a head start can be up to ${most} points.`)
  return { table: { seats: changeSeat(table.seats, seat, { headStart: points || undefined }) } }
}

/** Null if the pace stays as it is. */
function paceChange(table: Table, settings: Settings, now: number): Partial<Table> | null {
  const was = { pace: table.pace ?? 'live', turnHours: table.turnHours ?? null }
  const { pace = was.pace, turnHours = was.turnHours } = settings
  if (pace === was.pace && turnHours === was.turnHours) return null
  // A stand-in for someone who left on Sunday must not play their whole week.
  const slowsDown = timesTurns({ pace }) && !timesTurns(table)
  const seats = table.seats.map((seat) => ({
    ...seat,
    standIn: slowsDown ? null : seat.standIn,
    missed: undefined,
  }))
  return { pace, turnHours, seats, ...withLastingClaims({ ...table, pace }, now) }
}

export const configure: Decider<'configure'> = ({ table }, settings, { playerId, now }) => {
  const isOwners = OWNERS_SETTINGS.some((setting) => settings[setting] !== undefined)
  if (isOwners && !isOwner(table, playerId)) return NOT_OWNER
  const { locked = table.locked, coach = table.coach, clockSeconds = table.clockSeconds } = settings
  const paced = paceChange(table, settings, now)
  const changed: Partial<Table> = { locked, coach, clockSeconds, ...paced }
  if (settings.botSpeed) changed.botSpeed = settings.botSpeed
  if (settings.name !== undefined) {
    changed.name = tableName(settings.name ?? '')
    if (changed.name === undefined) return refusal('invalid_name', LONG_TABLE_NAME)
  }
  if (settings.private === false) changed.key = null
  if (settings.private && !table.key) Object.assign(changed, withNewKey(table, now))

  const newClock = clockSeconds !== table.clockSeconds && !timesTurns(table)
  return { table: changed, ...((newClock || paced) && { restartsWait: true }) }
}

export const handOver: Decider<'handOver'> = ({ table }, command, { playerId }) => {
  const heir = seatById(table, command.seat)?.playerId
  if (!heir) return refusal('no_such_seat')
  // A host who has only borrowed the role cannot give it away for good.
  return { table: { host: heir, owner: table.owner === playerId ? heir : table.owner } }
}
