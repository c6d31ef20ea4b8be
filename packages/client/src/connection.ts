import {
  isWorthResending,
  type Answer,
  type CommandOf,
  type GameView,
  type Intent,
  type ReactionPush,
  type Refusal,
  type RoomView,
  type Signal,
} from '@tenk/protocol'
import type { Move } from '@tenk/rules'
import { Link } from './link.ts'
import { Outbox } from './outbox.ts'
import { newToken, randomHex } from './random.ts'
import { INITIAL_STATE, mergeChat, withoutDeleted, type ConnectionState } from './state.ts'
import { Stirrer } from './stirrer.ts'
import { memoryNotebook, DiceRecorder, type Notebook } from './dice-seen.ts'

export interface ConnectOptions {
  /** The game's root, with its sub-path if it has one. */
  url: string
  room: string
  /** This device's secret. Keep it to return to the same seat; a new one is made if absent. */
  token?: string
  /** Opens a private table: the key in its invitation, or that of a seat link. */
  key?: string
  /** Whether anybody is looking. Report changes with the signal `view`. True if absent. */
  visible?: boolean
  /** Where to keep what this device saw of the dice; in memory if absent. */
  notebook?: Notebook
  onReaction?: (reaction: ReactionPush) => void
}

type Challenge = Omit<CommandOf<'challenge'>, 'id' | 'type' | 'commitment' | 'entropy'>

type Listener = (state: ConnectionState) => void

/** One device in one room. It reconnects, resends and stirs the dice by itself. */
export class Connection {
  state = INITIAL_STATE
  readonly notebook: Notebook

  private readonly link: Link
  private readonly socket: Link['socket']
  private readonly outbox: Outbox
  /** The connection stirs by itself, and a player's commands do not queue behind that. */
  private readonly stirs: Outbox
  private readonly recorder: DiceRecorder
  private readonly stirrer: Stirrer
  private readonly listeners = new Set<Listener>()
  /** This device's latest selection, which a new link has yet to hear of. */
  private selection: Extract<Signal, { type: 'select' }> | undefined
  /** The newest pushes of this link. A restored server may start lower on the next. */
  private seen: { room?: RoomView; game?: GameView } = {}
  private visible: boolean | undefined
  /** The chat of an earlier link, which may have lines that were deleted since. */
  private oldChat = false

  constructor(options: ConnectOptions) {
    const { url, room, token = newToken(), key, notebook, onReaction } = options
    this.visible = options.visible
    const handshake = () => ({
      room,
      token,
      key: this.state.room?.key ?? key,
      visible: this.visible,
    })
    this.link = new Link(url, room, handshake, () => expectsNews(this.state))
    this.socket = this.link.socket
    const prefix = randomHex(5)
    this.outbox = new Outbox(prefix, this.link.transmit, (waiting) => this.update(waiting))
    this.stirs = new Outbox(`${prefix}-`, this.link.transmit)
    this.notebook = notebook ?? memoryNotebook()
    this.recorder = new DiceRecorder(this.notebook)
    this.stirrer = new Stirrer(this.recorder, (intent) => this.stirs.send(intent))
    this.watchLink()
    this.watchPushes()
    if (onReaction) this.socket.on('reaction', onReaction)
  }

  /** Resolves once the command is saved or refused for good, however long the link is down. */
  async send(intent: Intent): Promise<Answer> {
    if (intent.type === 'start') await this.stirrer.settled
    return this.outbox.send(intent)
  }

  /** At a new table: sits down with a bot, stirs and starts. If that is refused, make another table. */
  async challenge(game: Challenge): Promise<Answer> {
    const { room, hello, refusal } = await this.until(({ room }) => room).catch(() => this.state)
    if (!room) return { ok: false, code: refusal ?? 'unavailable', message: 'There is no table.' }
    const [commitment, entropy] = [room.nextCommitment, randomHex(16)]
    // The game is pushed before the answer, and by then its stir must be known. Seats count from 1.
    this.recorder.stirred(commitment, entropy, [1], hello?.device)
    return this.outbox.send({ ...game, type: 'challenge', commitment, entropy })
  }

  /** While offline, the latest selection and view wait, and a reaction is dropped. */
  signal(signal: Signal): void {
    if (signal.type === 'select') this.selection = signal
    if (signal.type === 'view') this.visible = signal.visible
    if (this.socket.connected) this.socket.emit('signal', signal)
  }

  /** Calls `listener` now and after every change. Returns the way to stop. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener)
    listener(this.state)
    return () => this.listeners.delete(listener)
  }

  /** The first state that passes `test`. Rejects if the connection ends first. */
  until(test: (state: ConnectionState) => unknown): Promise<ConnectionState> {
    return new Promise((resolve, reject) => {
      const listener: Listener = (state) => {
        if (test(state)) resolve(state)
        else if (hasEnded(state)) reject(new Error(state.refusal ?? 'The connection is closed.'))
        else return
        this.listeners.delete(listener)
      }
      this.subscribe(listener)
    })
  }

  /** Call when the device may have slept: a link that does not answer is replaced at once. */
  wake(): void {
    this.link.wake()
  }

  close(): void {
    this.end('closed', { ok: false, code: 'unavailable', message: 'The connection is closed.' })
  }

  /** Closes once all that was sent has its answer, or after `limitMs`. Gives whether all had. */
  async closeWhenSent(limitMs: number): Promise<boolean> {
    let sent = true
    const limit = setTimeout(() => {
      sent = false
      this.close()
    }, limitMs)
    await this.until(({ pending }) => pending.length === 0).catch(() => (sent = false))
    clearTimeout(limit)
    this.close()
    return sent
  }

  private end(status: 'closed' | 'refused', answer: Refusal): void {
    this.update({ status })
    this.stirs.close(answer)
    this.outbox.close(answer)
    this.link.close()
  }

  private setOnline(online: boolean): void {
    this.stirs.setOnline(online)
    this.outbox.setOnline(online)
  }

  private update(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change }
    for (const listener of [...this.listeners]) listener(this.state)
  }

  private watchLink(): void {
    this.socket.on('disconnect', () => {
      if (hasEnded(this.state)) return
      this.setOnline(false)
      // The server's clock runs on, so the deadline stays until a new link has its own.
      this.update({ status: 'connecting', stalled: false })
    })
    this.socket.on('connect_error', (error: Error & { data?: Omit<Refusal, 'ok'> }) => {
      if (!error.data) return
      this.update({ refusal: error.data.code })
      if (!isWorthResending(error.data.code)) this.end('refused', { ...error.data, ok: false })
    })
  }

  private watchPushes(): void {
    this.socket.on('hello', (hello) => {
      this.seen = {}
      this.oldChat = true
      // It may have changed since the handshake.
      if (this.visible !== undefined) this.signal({ type: 'view', visible: this.visible })
      this.update({ hello, refusal: null, deadline: null, endsAt: null })
    })
    this.socket.on('room', (room) => this.receiveRoom(room))
    this.socket.on('game', (game) => this.receiveGame(game))
    this.socket.on('chat', (pushed) => {
      const known = this.oldChat ? [] : this.state.chat
      this.oldChat = false
      this.update({ chat: withoutDeleted(mergeChat(known, pushed), this.seen.room) })
    })
    this.socket.on('selection', ({ step, hold }) => {
      if (step === this.state.game?.step) this.update({ selection: hold })
    })
    this.socket.on('clock', ({ step, remainingMs, endsInMs, stalled }) => {
      if (step !== this.state.game?.step) return
      this.update({
        deadline: remainingMs === null ? null : performance.now() + remainingMs,
        endsAt: endsInMs === undefined ? null : performance.now() + endsInMs,
        stalled,
      })
    })
  }

  private receiveRoom(room: RoomView): void {
    const before = this.seen.room
    if (before && room.version < before.version) return
    this.seen.room = room
    const used = room.fairness?.commitment
    // A game that begins while we watch must use the commitment that was announced for it.
    if (before && used && used !== before.fairness?.commitment && used !== before.nextCommitment) {
      this.recorder.sawSwap(used)
    }
    if (!room.daily) this.recorder.sawNext(room.nextCommitment)
    this.publish()
  }

  private receiveGame(game: GameView): void {
    if (this.seen.game && game.step <= this.seen.game.step) return
    this.seen.game = game
    this.publish()
  }

  /** Holds back a room or a game until its other half has come, so the two always fit. */
  private publish(): void {
    const { room, game = null } = this.seen
    const device = this.state.hello?.device
    if (!room || !device || room.gameId !== (game?.id ?? null)) return
    if (game && game.over !== (room.phase === 'over')) return
    if (game) this.recorder.sawGame(room, game, device)
    const moved = game?.step !== this.state.game?.step
    const afresh = moved ? { selection: [], deadline: null, endsAt: null, stalled: false } : {}
    const { selection } = this
    const back = this.state.status !== 'online'
    if (back && selection && selection.step === game?.step) this.signal(selection)
    this.setOnline(true)
    this.stirrer.consider(room, device)
    this.update({
      status: 'online',
      room,
      game,
      chat: withoutDeleted(this.state.chat, room),
      ...afresh,
    })
  }
}

const hasEnded = ({ status }: ConnectionState) => status === 'refused' || status === 'closed'

const isHiddenPage = () => (globalThis as { document?: { hidden: boolean } }).document?.hidden

/** A dead link would now keep the table from showing, or cost a turn. */
const expectsNews = ({ status, room }: ConnectionState) =>
  !isHiddenPage() && (status === 'connecting' || room?.phase === 'playing')

export const connect = (options: ConnectOptions) => new Connection(options)

/** What a page needs of its table. A game that runs on the device itself gives the same. */
export interface TableConnection extends Pick<
  Connection,
  'state' | 'send' | 'signal' | 'subscribe' | 'wake'
> {
  /** Every move of the game so far, where there is no server to ask for its record. */
  readonly moves?: Move[]
}
