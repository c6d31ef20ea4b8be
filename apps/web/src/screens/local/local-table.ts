import { INITIAL_STATE, type ConnectionState, type TableConnection } from '@tenk/client'
import {
  BOT_PAUSES,
  DEFAULT_BOT_SPEED,
  MAX_MOVES,
  refusal,
  type Answer,
  type Intent,
  type RoomView,
  type Signal,
} from '@tenk/protocol'
import {
  applyMove,
  BOT_PACE_MS,
  botShowsMs,
  botWaitMs,
  fairThrower,
  newGame,
  viewOfGame,
  winnerOf,
  type BotLevel,
  type Game,
  type GameRecord,
  type Move,
  type Running,
  type Thrower,
} from '@tenk/rules'
import { loadGame, saveGame, type KeptGame, type KeptMove } from './kept-game.ts'

type Action = KeptMove['action']
type Listener = (state: ConnectionState) => void

interface Options {
  choose(level: BotLevel, game: Game): Extract<Action, { hold: unknown }>
  /** Another tab has begun another game, or has won a race for a move. This table has closed. */
  onreplaced(): void
}

/** A tab leaves the bots to the one that made the last move, unless that one stays still for this long. */
const OTHER_TAB_MS = 2000
const DEVICE = 'local'

const deviceDice = fairThrower(() => crypto.getRandomValues(new Uint8Array(32)), [])

/** A table that runs on this device, and looks to a session like a connection to the server. */
export class LocalTable implements TableConnection {
  state = INITIAL_STATE
  moves: Move[] = []

  private now: Running
  private isSkipping = false
  private isVisible = true
  private timer: ReturnType<typeof setTimeout> | undefined
  private readonly listeners = new Set<Listener>()

  constructor(
    private kept: KeptGame,
    private readonly options: Options,
  ) {
    const { players, starter } = kept
    const bots = players.flatMap(({ bot }, player) => (bot ? [player] : []))
    this.now = { game: newGame(players.length, starter, bots), step: 1, last: null }
    this.catchUp(kept)
    this.publish()
  }

  /** For what tells of a finished game. These dice have no proof. */
  get record(): GameRecord {
    const { id, preset, rules, players, starter } = this.kept
    const { game } = this.now
    return {
      ...{ format: 1, id, preset, rules, starter, moves: this.moves },
      players: players.map(({ name }) => name),
      bots: players.map(({ bot }) => bot),
      scores: [...game.scores],
      over: game.over,
      winner: winnerOf(game),
      fairness: { commitment: '', entropy: [], secret: null },
    }
  }

  /** Answers later, as a server would, so that a sender is not told of its own move half way. */
  async send(intent: Intent): Promise<Answer> {
    await Promise.resolve()
    this.wake()
    if (this.state.status === 'closed') return refusal('stale')
    switch (intent.type) {
      case 'roll':
      case 'bank': {
        if (intent.step !== this.now.step) return refusal('stale')
        if (this.botToMove) return refusal('not_your_turn')
        const takeOver = 'takeOver' in intent ? intent.takeOver : undefined
        return this.move({ type: intent.type, hold: intent.hold, takeOver })
      }
      case 'quit':
        return this.move({ type: 'quit', player: intent.seat - 1 })
      case 'end':
        return this.move({ type: 'end' })
      case 'skip':
        if (!this.botToMove) return refusal('wrong_phase')
        if (this.moves.some(({ step, turnEnded }) => turnEnded && step > intent.step))
          return refusal('stale')
        this.isSkipping = true
        break
      case 'configure':
        this.keep({ botSpeed: intent.botSpeed ?? this.kept.botSpeed })
        break
      default:
        return refusal('forbidden')
    }
    this.publish()
    return { ok: true }
  }

  /** The bots play only while someone is looking. */
  signal(signal: Signal): void {
    if (signal.type !== 'view') return
    this.isVisible = signal.visible
    this.awaitBot()
  }

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener)
    listener(this.state)
    return () => this.listeners.delete(listener)
  }

  /** Takes up what another tab has played. */
  wake(): void {
    const stored = loadGame()
    if (!stored || this.state.status === 'closed') return
    const known = this.kept.moves
    const start = stored.moves.slice(0, known.length)
    if (stored.id !== this.kept.id || JSON.stringify(start) !== JSON.stringify(known)) {
      this.close()
      this.options.onreplaced()
    } else if (stored.moves.length > known.length) {
      this.catchUp(stored)
      this.publish(OTHER_TAB_MS)
    }
  }

  close(): void {
    clearTimeout(this.timer)
    this.state = { ...this.state, status: 'closed' }
  }

  private get botToMove(): BotLevel | null {
    const { over, turn } = this.now.game
    return over ? null : (this.kept.players[turn]?.bot ?? null)
  }

  private apply(action: Action, dice: Thrower) {
    const by = 'hold' in action && this.botToMove ? 'bot' : 'person'
    const played = applyMove(this.kept.rules, this.now, action, by, dice)
    if (typeof played === 'string') return played
    const { game, move } = played
    this.now = { game, step: move.step, last: move }
    this.moves = this.moves.concat(move)
    if (move.turnEnded) this.isSkipping = false
    return move
  }

  /** Plays the stored moves that this table lacks, up to any that the rules refuse. */
  private catchUp(stored: KeptGame): void {
    for (const { action, thrown } of stored.moves.slice(this.moves.length))
      if (typeof this.apply(action, () => thrown) === 'string') break
    this.kept = stored
    const played = this.moves.length
    if (played < stored.moves.length) this.keep({ moves: stored.moves.slice(0, played) })
  }

  private keep(change: Partial<KeptGame>): void {
    this.kept = { ...this.kept, ...change, over: this.now.game.over }
    saveGame(this.kept)
  }

  /** The move is stored before it is shown, so a reload cannot throw again. */
  private move(wanted: Action): Answer {
    const action: Action = this.moves.length < MAX_MOVES ? wanted : { type: 'end' }
    const move = this.apply(action, deviceDice)
    if (typeof move === 'string') return refusal(move)
    this.keep({ moves: [...this.kept.moves, { action, thrown: move.thrown }] })
    this.publish()
    return { ok: true }
  }

  private awaitBot(laterMs = 0): void {
    clearTimeout(this.timer)
    const level = this.botToMove
    if (!level || !this.isVisible || this.state.status === 'closed') return
    const { game, step, last } = this.now
    const { botSpeed = DEFAULT_BOT_SPEED } = this.kept
    const pauseMs = this.isSkipping ? 0 : BOT_PACE_MS * BOT_PAUSES[botSpeed]
    const showsMs = botShowsMs(pauseMs)
    const choose = () => {
      const action = this.options.choose(level, game)
      if (showsMs > 0) this.update({ selection: action.hold })
      this.timer = setTimeout(() => {
        this.wake()
        if (this.now.step === step && this.state.status !== 'closed') this.move(action)
      }, showsMs)
    }
    this.timer = setTimeout(choose, laterMs + botWaitMs(pauseMs, last) - showsMs)
  }

  private publish(botLaterMs = 0): void {
    const { id, rules } = this.kept
    const room = this.roomView()
    const game = viewOfGame({ id, rules, seats: room.seats.map((seat) => seat.id) }, this.now)
    const hello = { device: DEVICE, build: '', shareUrl: null }
    // A session takes a room that is the same object for one that has not changed.
    const isSame = JSON.stringify(room) === JSON.stringify(this.state.room)
    this.update({ status: 'online', hello, game, selection: [], ...(isSame ? {} : { room }) })
    this.awaitBot(botLaterMs)
  }

  private update(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change }
    for (const listener of [...this.listeners]) listener(this.state)
  }

  private roomView(): RoomView {
    const { id, preset, rules, players, botSpeed } = this.kept
    const { over, out } = this.now.game
    const seats = players.map(({ name, bot }, player) => ({
      ...{ id: player + 1, name, bot, device: bot ? null : DEVICE },
      ...{ present: true, left: out.includes(player), standIn: null, wins: 0 },
    }))
    return {
      code: 'LOCAL',
      version: 0,
      kind: 'local',
      phase: over ? 'over' : 'playing',
      gameId: id,
      rules,
      preset,
      host: DEVICE,
      owner: DEVICE,
      seats,
      watching: 0,
      locked: true,
      coach: false,
      botSpeed,
      clockSeconds: null,
      pace: 'live',
      turnHours: null,
      requests: [],
      nextCommitment: '',
      fairness: null,
    }
  }
}
