import {
  commandSchema,
  PHRASES,
  refusal,
  signalSchema,
  type Answer,
  type Command,
  type Hello,
  type Selection,
  type Signal,
} from '@tenk/protocol'
import { positionsInPlay } from '@tenk/rules'
import { Allowance } from '../lib/allowance.ts'
import type { Clock } from '../lib/clock.ts'
import { explain } from '../lib/explain.ts'
import type { Limits } from '../lib/limits.ts'
import type { Logger } from '../lib/log.ts'
import type { Metrics } from '../lib/metrics.ts'
import { noteReturn } from '../rooms/actions.ts'
import { speakerAt } from '../rooms/decide/chat.ts'
import type { Pushes } from '../rooms/pushes.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { shownId } from '../rooms/state/pair.ts'
import { isSeated, seatToMove } from '../rooms/state/seats.ts'
import { wasAccepted } from '../rooms/state/state.ts'
import { chatView, gameView } from '../rooms/state/views.ts'
import { submitInOrder } from './in-order.ts'
import type { Players, RoomSocket } from './io.ts'

const RATES = ['commands', 'selections', 'reactions', 'chatPerSocket', 'chatPerRoom'] as const

/** An address that has had all the bytes kept that it may can still send these. */
const FINISH_A_GAME = new Set<Command['type']>(['roll', 'bank', 'quit', 'end'])

interface GatewayOptions {
  pushes: Pushes
  rooms: Rooms
  players: Players
  clock: Clock
  storedBytes: Allowance
  limits: Limits
  log: Logger
  metrics: Metrics | null
  /** The rest of `hello`, for a page that was opened at this host. */
  greeting(host: string): Omit<Hello, 'device'>
}

/** The edge between sockets and rooms: it parses, limits and answers. */
export class Gateway {
  /** Set when the server is stopping. */
  draining = false
  private readonly allowed: Record<(typeof RATES)[number], Allowance>

  constructor(private readonly options: GatewayOptions) {
    const allowances = RATES.map((name) => [
      name,
      new Allowance(options.limits[name], options.clock),
    ])
    this.allowed = Object.fromEntries(allowances) as typeof this.allowed
  }

  welcome(socket: RoomSocket): void {
    const { room, playerId } = socket.data
    socket.onAny((event: unknown, ...rest: unknown[]) => void this.receive(socket, event, rest))
    void socket.join(room.code)

    const { state, selection } = room
    const game = gameView(state)
    const clock = room.clockView()
    socket.emit('hello', {
      device: shownId(state.table, playerId),
      ...this.options.greeting(socket.handshake.headers.host ?? ''),
    })
    // Before the room, so that a page can tell what was said earlier from what is new.
    if (state.chat.length > 0) socket.emit('chat', chatView(state.chat))
    socket.emit('room', room.view())
    if (game) socket.emit('game', game)
    if (clock) socket.emit('clock', clock)
    if (selection) socket.emit('selection', selection)
  }

  /** Every message comes through here, so that none can throw or call an answer that is not there. */
  private async receive(socket: RoomSocket, event: unknown, rest: unknown[]): Promise<void> {
    const last = rest.at(-1)
    const reply = typeof last === 'function' ? (last as (answer?: Answer) => void) : undefined
    try {
      if (event === 'command') {
        const answer = await this.command(socket, rest[0])
        reply?.(answer)
        this.options.metrics?.commands.inc({ answer: answer.ok ? 'ok' : answer.code })
      } else if (event === 'signal') await this.signal(socket, rest[0])
      else
        reply?.(event === 'probe' ? undefined : refusal('bad_request', 'There is no such event.'))
    } catch (err) {
      this.options.log.error({ err, room: socket.data.room.code }, 'A message could not be handled')
      reply?.(refusal('unavailable'))
    }
  }

  private command(socket: RoomSocket, payload: unknown): Answer | Promise<Answer> {
    const { room, playerId, player, address } = socket.data
    const id: unknown = (payload as { id?: unknown } | null | undefined)?.id
    const unlessRepeated = (answer: Answer): Answer =>
      typeof id === 'string' && wasAccepted(room.state, player.device, id) ? { ok: true } : answer

    // These come before any work, so a command that would be refused counts like any other.
    if (!this.allowed.commands.take(socket.id)) return unlessRepeated(refusal('rate_limited'))
    const { data, error } = commandSchema.safeParse(payload)
    if (error) return unlessRepeated(refusal('bad_request', explain(error)))
    if (data.type === 'chat' && !this.allowed.chatPerSocket.take(socket.id)) {
      return unlessRepeated(refusal('rate_limited'))
    }
    if (this.draining) return refusal('unavailable')
    if (data.type === 'chat') noteReturn(room, playerId)
    const sender = {
      id: player.device,
      address,
      isAllowed: () => this.mayGrow(socket, data),
    }
    return submitInOrder(socket, data, this.options.players, (command) =>
      room.command(playerId, command, sender),
    )
  }

  /** Chat makes a room larger, and so does each new device that sends it anything. Play goes on regardless. */
  private mayGrow({ data: { room, playerId, address } }: RoomSocket, { type }: Command): boolean {
    const { rooms, storedBytes } = this.options
    if (!FINISH_A_GAME.has(type) && storedBytes.isSpent(address)) return false
    if (type === 'chat') return rooms.mayGrow() && this.allowed.chatPerRoom.take(room.code)
    return isSeated(room.state.table, playerId) || rooms.mayGrow()
  }

  private async signal(socket: RoomSocket, payload: unknown): Promise<void> {
    const { room, playerId } = socket.data
    const { data: signal } = signalSchema.safeParse(payload)
    if (signal?.type === 'view') {
      socket.data.attendance.setInView(signal.visible)
      if (signal.visible) noteReturn(room, playerId)
    } else if (signal?.type === 'select' && this.allowed.selections.take(socket.id)) {
      await this.select(socket, signal)
    } else if (signal?.type === 'react' || signal?.type === 'say') {
      if (this.allowed.reactions.take(socket.id)) this.react(socket, signal)
    }
  }

  private react(
    { data: { room, playerId } }: RoomSocket,
    signal: Signal & { type: 'react' | 'say' },
  ) {
    const { table } = room.state
    const speaker = speakerAt(table, playerId, signal)
    if ('code' in speaker) return
    const { seat } = speaker
    const name = seat === null ? (speaker.name ?? undefined) : undefined
    const said =
      signal.type === 'say'
        ? { reaction: PHRASES[signal.phrase], phrase: signal.phrase }
        : { reaction: signal.reaction }
    const from = { device: shownId(table, playerId), seat, name }
    this.options.pushes.everywhere(room.code, 'reaction', { ...from, ...said })
  }

  private async select({ data: { room, playerId } }: RoomSocket, { step, hold }: Selection) {
    if (step > room.state.step && !room.isCurrent) await room.refresh()
    const { state } = room
    const { game } = state
    const ofTheseDice = step >= state.diceStep && step <= state.step
    if (!game || !ofTheseDice || seatToMove(state)?.playerId !== playerId) return
    const inPlay = positionsInPlay(game.dice.length, game.waiting)
    room.select(inPlay.filter((position) => hold.includes(position)))
  }
}
