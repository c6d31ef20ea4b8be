import { awayPlayers, madeUpName, type BotLevel } from '@tenk/rules'
import { isWalkover } from '../../rooms/state/sitters.ts'
import type { Clubs } from '../clubs/clubs.ts'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../lib/clock.ts'
import type { Services } from '../services.ts'
import type { Room } from '../../rooms/room.ts'
import { timesTurns } from '../../rooms/state/kind.ts'
import { winnerAt } from '../../rooms/state/pair.ts'
import { isSeated, peopleAt, seatById } from '../../rooms/state/seats.ts'
import { abandonedAt, turnDeadline } from '../../rooms/state/slow.ts'
import { phaseOf, type RoomState } from '../../rooms/state/state.ts'
import { dueTime, isAtTable, type Alert } from './alert.ts'
import { awaitedSeat, playersInGame } from './causes.ts'
import type { Words } from './words/index.ts'

/** For how long each is worth telling. */
const LIVE_MS = 30 * MINUTE_MS
const OPENING_MS = 3 * HOUR_MS
const LASTING_MS = 7 * DAY_MS

/** What an alert has to say now. */
interface News {
  /** The running time at which it is out of date, whatever happens meanwhile. */
  until: number
  path: string
  say(words: Words): [title: string, body: string]
}

type Context = Pick<Services, 'uptime'> & { clubs: Clubs }
type AtTable = Omit<News, 'path'> | null

/** Keeps a right-to-left name from turning the words around it. */
const isolated = (name: string) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name)

/** A name that the server made up is in the reader's language. */
function nameOf({ name, bot }: { name: string; bot?: BotLevel | null }, words: Words): string {
  const madeUp = madeUpName(name, bot)
  if (!madeUp) return isolated(name)
  return madeUp.kind === 'bot' ? words.bots[madeUp.level] : words.player(madeUp.place)
}

function tableName({ table }: RoomState, { code, holder }: Alert, words: Words): string {
  if (table.name) return isolated(table.name)
  const others = peopleAt(table).filter(({ playerId }) => playerId !== holder)
  if (others.length === 0 || others.length > 3) return words.table(code)
  return words.against(others.map((other) => nameOf(other, words)))
}

function ofTurn(alert: Alert, state: RoomState, { uptime }: Context): AtTable {
  const { table, last } = state
  const seat = awaitedSeat(state)
  if (!seat || seat.id !== alert.seat || seat.playerId !== alert.holder) return null
  const deadline = turnDeadline(state)
  if (table.match?.id !== alert.game) return null
  // A reminder is of one deadline, and its retries may last into the player's next turn.
  if (alert.about === 'reminder' && (!deadline || alert.at < (state.turnSince ?? 0))) return null

  const isShared = peopleAt(table).some((it) => it !== seat && it.playerId === seat.playerId)
  const title = (words: Words) => (isShared ? words.turnOf(nameOf(seat, words)) : words.yourTurn)
  const mover = last && table.match?.players[last.player]
  function detail(words: Words): string | null {
    if (deadline && alert.about === 'reminder') {
      return words.timeLeft(Math.max(1, Math.round((deadline - uptime.now()) / HOUR_MS)))
    }
    if (!last || !mover || mover.seat === alert.seat) return null
    if (last.type === 'bank') return words.banked(nameOf(mover, words), last.points)
    return last.bust ? words.bust(nameOf(mover, words)) : null
  }
  const isSlow = timesTurns(table)
  return {
    until: isSlow ? (deadline ?? alert.at + LASTING_MS) : state.waitingSince + LIVE_MS,
    say: (words) => [
      title(words),
      [tableName(state, alert, words), detail(words)].filter(Boolean).join(' · '),
    ],
  }
}

function ofGuest(alert: Alert, state: RoomState): AtTable {
  const guest = seatById(state.table, alert.seat ?? 0)
  if (!guest || state.table.host !== alert.holder || phaseOf(state) === 'playing') return null
  return {
    until: alert.at + LASTING_MS,
    say: (words) => [
      words.joined(nameOf(guest, words)),
      `${tableName(state, alert, words)} · ${words.startIt}`,
    ],
  }
}

function ofEnding(alert: Alert, state: RoomState, { uptime }: Context): AtTable {
  const endsAt = abandonedAt(state)
  // Play that has gone on since has put the end off.
  if (endsAt === null || dueTime(alert, state) > uptime.now()) return null
  if (!playersInGame(state.table).includes(alert.holder ?? '')) return null
  const days = Math.max(1, Math.round((endsAt - uptime.now()) / DAY_MS))
  return {
    until: endsAt,
    say: (words) => [words.endsIn(days), `${tableName(state, alert, words)} · ${words.playOn}`],
  }
}

function ofGameOver(alert: Alert, state: RoomState): AtTable {
  const { table, game } = state
  if (!game?.over || !table.match || table.match.id !== alert.game) return null
  const place = isWalkover(state) ? -1 : (winnerAt(table, game) ?? -1)
  const winner = table.match.players[place]
  const own = peopleAt(table).filter(({ playerId }) => playerId === alert.holder)
  // Whoever has been removed since is told nothing more of the table.
  if (own.length === 0) return null
  const isOwn = own.length === 1 && own[0]?.id === winner?.seat
  const wasAway = awayPlayers(state.turns ?? []).includes(place)
  function title(words: Words): string {
    if (!winner) return words.ended
    if (wasAway) return words.standInWon(nameOf(winner, words))
    return isOwn ? words.youWon : words.won(nameOf(winner, words))
  }
  return {
    until: alert.at + LASTING_MS,
    say: (words) => [title(words), tableName(state, alert, words)],
  }
}

function ofSeat(alert: Alert, state: RoomState): AtTable {
  const { table } = state
  const isAsked =
    seatById(table, alert.seat ?? 0)?.playerId === alert.holder &&
    table.requests.some(({ seat }) => seat === alert.seat)
  const isLost = table.lostSeats.some(
    (it) => it.seat === alert.seat && it.playerId === alert.holder,
  )
  if (!isAsked && !isLost) return null
  return {
    until: alert.at + LASTING_MS,
    say: (words) => [
      isAsked ? words.seatAsked : words.seatTaken,
      `${tableName(state, alert, words)} · ${isAsked ? words.answer : words.takeBack}`,
    ],
  }
}

function ofRound(alert: Alert, state: RoomState): AtTable {
  const { night } = state.table
  if (!night || phaseOf(state) === 'over' || !isSeated(state.table, alert.holder ?? '')) return null
  return {
    until: alert.at + LIVE_MS,
    say: (words) => [words.round(night.round), tableName(state, alert, words)],
  }
}

/** Null for someone who is no longer a member. */
async function ofOpening(alert: Alert, { clubs, uptime }: Context): Promise<AtTable> {
  const code = alert.club ?? ''
  const [club, members] = await Promise.all([clubs.find(code), clubs.members(code)])
  if (!club || !members.some(({ holder }) => holder === alert.holder)) return null
  if (alert.aheadMs !== undefined) {
    const until = alert.at + alert.aheadMs
    const hours = Math.max(1, Math.round((until - uptime.now()) / HOUR_MS))
    return { until, say: (words) => [club.name, words.soon(hours)] }
  }
  const opener = members.find(({ holder }) => holder === alert.by)
  const body = (words: Words) =>
    alert.about === 'night'
      ? words.night
      : opener
        ? words.opened(nameOf(opener, words))
        : words.tableOpen
  return { until: alert.at + OPENING_MS, say: (words) => [club.name, body(words)] }
}

/** Null once an organiser has been back. */
async function ofTakeover(alert: Alert, { clubs }: Context): Promise<AtTable> {
  const [club, away] = await Promise.all([
    clubs.find(alert.code),
    clubs.organisers.awayFrom(alert.code),
  ])
  if (!club || !away.includes(alert.holder ?? '')) return null
  return { until: alert.at + LASTING_MS, say: (words) => [club.name, words.takeover] }
}

function atTable(alert: Alert, state: RoomState, context: Context): AtTable | Promise<AtTable> {
  switch (alert.about) {
    case 'turn':
    case 'reminder':
      return ofTurn(alert, state, context)
    case 'guest':
      return ofGuest(alert, state)
    case 'ending':
      return ofEnding(alert, state, context)
    case 'over':
      return ofGameOver(alert, state)
    case 'seat':
      return ofSeat(alert, state)
    case 'round':
      return ofRound(alert, state)
    default: {
      const isOpen = phaseOf(state) !== 'over' && state.table.club === alert.club
      return isOpen && !isSeated(state.table, alert.holder ?? '') ? ofOpening(alert, context) : null
    }
  }
}

/** Null once the alert is out of date. */
export async function newsOf(alert: Alert, room: Room | null, context: Context) {
  if (room?.state.table.closed) return null
  const [page, ofClub] = alert.about === 'takeover' ? ['c', ofTakeover] : ['night', ofOpening]
  const found = await (isAtTable(alert)
    ? room && atTable(alert, room.state, context)
    : ofClub(alert, context))
  if (!found || found.until <= context.uptime.now()) return null
  return { ...found, path: `${isAtTable(alert) ? 'r' : page}/${alert.code}` } satisfies News
}
