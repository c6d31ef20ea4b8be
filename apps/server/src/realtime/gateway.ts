import {
  commandSchema,
  refusal,
  signalSchema,
  type Answer,
  type Command,
  type Hello,
  type Selection,
} from '@tenk/protocol'
import { positionsInPlay } from '@tenk/rules'
import { Allowance } from '../lib/allowance.ts'
import type { Clock } from '../lib/clock.ts'
import { explain } from '../lib/explain.ts'
import type { Limits } from '../lib/limits.ts'
import type { Logger } from '../lib/log.ts'
import type { Metrics } from '../lib/metrics.ts'
import type { Audience } from '../rooms/audience.ts'
import { firstSeatOf, isLockedOut, seatToMove } from '../rooms/state/seats.ts'
import { wasAccepted } from '../rooms/state/state.ts'
import { gameView } from '../rooms/state/views.ts'
import { gather } from './gather.ts'
import type { RoomSocket } from './io.ts'

const RATES = [
  'commands',
  'selections',
  'reactions',
  'flood',
  'chatPerSocket',
  'chatPerRoom',
] as const

interface GatewayOptions {
  audience: Audience
  clock: Clock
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
    const { room, device } = socket.data
    room.attend(device, 1)
    socket.on('disconnect', () => room.attend(device, -1))
    socket.onAny((event: unknown, ...rest: unknown[]) => void this.receive(socket, event, rest))
    void socket.join(room.code)

    const { state, selection } = room
    const game = gameView(state)
    const clock = room.steward.clockPush()
    socket.emit('hello', { device, ...this.options.greeting(socket.handshake.headers.host ?? '') })
    // Before the room, so that a page can tell what was said earlier from what is new.
    if (state.chat.length > 0) socket.emit('chat', state.chat)
    socket.emit('room', room.view())
    if (game) socket.emit('game', game)
    if (clock) socket.emit('clock', clock)
    if (selection?.step === state.step) socket.emit('selection', selection)
  }

  /** Every message comes through here, so that none can throw or call an answer that is not there. */
  private async receive(socket: RoomSocket, event: unknown, rest: unknown[]): Promise<void> {
    if (!this.allowed.flood.take(socket.id)) return void socket.conn.close(true)
    const last = rest.at(-1)
    const reply = typeof last === 'function' ? (last as (answer?: Answer) => void) : undefined
    let release: (() => void) | undefined
    try {
      if (event === 'command') {
        const answer = await this.command(socket, rest[0], () => (release = gather(socket)))
        reply?.(answer)
        this.options.metrics?.commands.inc({ answer: answer.ok ? 'ok' : answer.code })
      } else if (event === 'signal') await this.signal(socket, rest[0])
      else
        reply?.(event === 'probe' ? undefined : refusal('bad_request', 'There is no such event.'))
    } catch (err) {
      this.options.log.error({ err, room: socket.data.room.code }, 'A message could not be handled')
      reply?.(refusal('unavailable'))
    } finally {
      release?.()
    }
  }

  private command(
    socket: RoomSocket,
    payload: unknown,
    onSaved: () => void,
  ): Answer | Promise<Answer> {
    const { room, device } = socket.data
    const { data, error } = commandSchema.safeParse(payload)
    if (error) {
      const id: unknown = (payload as { id?: unknown } | null | undefined)?.id
      const repeated = typeof id === 'string' && wasAccepted(room.state, device, id)
      return repeated ? { ok: true } : refusal('bad_request', explain(error))
    }
    if (this.draining) return refusal('unavailable')
    return room.command(device, data, { isAllowed: () => this.isAllowed(socket, data), onSaved })
  }

  private isAllowed({ id, data }: RoomSocket, { type }: Command): boolean {
    const { commands, chatPerSocket, chatPerRoom } = this.allowed
    if (!commands.take(id)) return false
    return type !== 'chat' || (chatPerSocket.take(id) && chatPerRoom.take(data.room.code))
  }

  private async signal(socket: RoomSocket, payload: unknown): Promise<void> {
    const { room, device } = socket.data
    const { data: signal } = signalSchema.safeParse(payload)
    if (signal?.type === 'select' && this.allowed.selections.take(socket.id)) {
      await this.select(socket, signal)
    } else if (signal?.type === 'react' && this.allowed.reactions.take(socket.id)) {
      if (isLockedOut(room.state.table, device)) return
      const seat = firstSeatOf(room.state.table, device)?.id ?? null
      this.options.audience.tell(room.code, 'reaction', { device, seat, reaction: signal.reaction })
    }
  }

  private async select({ data: { room, device } }: RoomSocket, { step, hold }: Selection) {
    if (step > room.state.step && !room.isCurrent) await room.refresh()
    const { game } = room.state
    if (!game || step !== room.state.step || seatToMove(room.state)?.device !== device) return
    const inPlay = positionsInPlay(game.dice.length, game.waiting)
    room.showSelection({ step, hold: inPlay.filter((position) => hold.includes(position)) })
  }
}
