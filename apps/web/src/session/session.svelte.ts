import { seatToMove, type ConnectionState, type TableConnection } from '@tenk/client'
import {
  isLockedOut,
  isOwner,
  mayCallStandIn,
  mayHost,
  maySit,
  outranks,
  type CommandOf,
  type GameView,
  type Intent,
  type RoomView,
} from '@tenk/protocol'
import { fitsIn, MAX_NAME_GRAPHEMES, MAX_PLAYERS, tidyText } from '@tenk/rules'
import type { LastSeen } from '../device/last-seen.ts'
import { root } from '../device/router.svelte.ts'
import { t } from '../i18n/index.ts'
import { explain } from '../i18n/refusals.ts'
import { ownName } from '../people/who.svelte.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { Playback } from './playback.svelte.ts'
import { byArrival, playersOf, type Player } from './players.ts'
import { Reports } from './reports.svelte.ts'
import { Talk } from './talk.svelte.ts'

type PlainSheet =
  | 'menu'
  | 'settings'
  | 'rules'
  | 'ruleSets'
  | 'chat'
  | 'keys'
  | 'players'
  | 'scoreSheet'
  | 'invite'
  | 'addBot'
  | 'addHere'
  | 'join'
  | 'notices'
  | 'games'
  | 'nudge'
  | 'alerts'
  | 'continue'
export type OpenSheet = { name: PlainSheet } | { name: 'seat' | 'continue'; seat: number }

type Settings = Omit<CommandOf<'configure'>, 'id' | 'type'>

/** A connection's state once it has been let in. */
export type Admitted = ConnectionState & {
  [Key in 'room' | 'hello']: NonNullable<ConnectionState[Key]>
}

export const isAdmitted = (state: ConnectionState): state is Admitted =>
  state.room !== null && state.hello !== null

/** The refusals of a move that mean that the game went on before it arrived. */
const TOO_LATE = ['stale', 'not_your_turn', 'wrong_phase']

interface Shows {
  /** The chat and its button. */
  chat: boolean
  /** A place among the home page's tables. A daily game and a club night have other places there. */
  onHomePage: boolean
  /** What follows the goal above the dice: the time that is left, or the number of the turn. */
  remark: boolean
  /** Players come and go, so the page tells what they missed, and nobody counts as away. */
  slow: boolean
}

/** What the pages show of each kind of table. What it allows is its policy's to say. */
const SHOWS: Record<RoomView['kind'], Shows> = {
  live: { chat: true, onHomePage: true, remark: false, slow: false },
  slow: { chat: true, onHomePage: true, remark: true, slow: true },
  night: { chat: true, onHomePage: false, remark: false, slow: false },
  daily: { chat: false, onHomePage: false, remark: true, slow: false },
  pair: { chat: true, onHomePage: false, remark: false, slow: false },
  local: { chat: false, onHomePage: false, remark: false, slow: false },
}

/** One room as this device sees it, and the way to act in it. */
export class Session {
  state: Admitted
  sheet = $state.raw<OpenSheet | null>(null)
  readonly playback = new Playback()
  readonly reports = new Reports()
  readonly talk: Talk
  /** What a player had seen of a slow game that went on without them, until they have read the rest. */
  missedSince = $state.raw<LastSeen | null>(null)
  /** The keys of notices that were answered with "not now". */
  putAside = $state.raw<string[]>([])
  /** On a shared device, the seat that chats and reacts. */
  speakingSeat = $state<number>()
  /** What this device chats as while it has no seat. It follows the name in the form for joining. */
  watcherName = $derived(ownName())
  /** Follows the goal above the dice: the time left for a slow turn, or the number of a daily one. */
  remark = $state('')
  /** The key of each seat's link to another device, so that asking again shows the same link. */
  readonly transferKeys: Partial<Record<number, string>> = {}
  /** The newest command that has no answer yet. */
  private newest: { text: string; saved: Promise<boolean> } | undefined

  readonly room: RoomView
  readonly device: string
  readonly players: Player[]
  /** Those who have not left. */
  readonly seated: Player[]
  /** In the order in which they sat down, so the first is the one whose device this is. */
  readonly own: Player[]
  /** This device may keep play going: it has the host's role, or owns the table. */
  readonly isHost: boolean
  readonly isOwner: boolean
  /** The room's address as other devices reach it. */
  readonly address: string
  /** The invitation: the address, with a private table's key. */
  readonly link: string

  constructor(
    readonly connection: TableConnection,
    /** The table as it was when this page came in. */
    readonly first: Admitted,
  ) {
    this.state = $state.raw(first)
    this.talk = new Talk(first.room.code)
    this.room = $derived(this.state.room)
    this.device = $derived(this.state.hello.device)
    this.players = $derived(playersOf(this.room, this.device))
    this.seated = $derived(this.players.filter((player) => !player.left))
    this.own = $derived(byArrival(this.players.filter((player) => player.own)))
    this.isHost = $derived(mayHost(this.room, this.device))
    this.isOwner = $derived(isOwner(this.room, this.device))
    this.address = $derived(`${this.state.hello.shareUrl ?? root}r/${this.room.code}`)
    this.link = $derived(this.address + (this.room.key ? `#key=${this.room.key}` : ''))
  }

  get playing(): boolean {
    return this.room.phase === 'playing'
  }

  get shows(): Shows {
    return SHOWS[this.room.kind]
  }

  get slow(): boolean {
    return this.shows.slow
  }

  get inLobby(): boolean {
    return this.room.phase === 'lobby' || this.room.inLobby === true
  }

  /** This device owns the table, has a seat here, can take one back, or has asked for one. */
  get belongs(): boolean {
    const { lostSeats = [], requests } = this.room
    const devices = [...this.own, ...lostSeats, ...requests].map(({ device }) => device)
    return this.isOwner || devices.includes(this.device)
  }

  get unsavedSettings(): Settings[] {
    return this.state.pending.filter((sent) => sent.type === 'configure')
  }

  /** The table's settings as they are shown: a change counts at once, and goes back if it is refused. */
  get shownSettings(): Settings {
    const saved: Settings = { ...this.room, private: this.room.key !== undefined }
    return this.unsavedSettings.reduce((all, change) => ({ ...all, ...change }), saved)
  }

  get lockedOut(): boolean {
    return isLockedOut(this.room, this.device)
  }

  /** Why this device can take no seat, or no further one; null if it can. */
  get noSeat(): 'room_locked' | 'room_full' | null {
    if (!maySit(this.room, this.device)) return 'room_locked'
    return this.seated.length < MAX_PLAYERS ? null : 'room_full'
  }

  /** The seats that this device could ask for. Someone removed from a locked table cannot ask. */
  get askable(): Player[] {
    if (this.room.locked && this.room.removed?.includes(this.device)) return []
    return this.seated.filter(({ bot, own }) => !bot && !own)
  }

  /** Whether this device may remove, put out or silence another. A bot, with none, is the host's. */
  outranks(other: string | null): boolean {
    return other === null ? this.isHost : outranks(this.room, this.device, other)
  }

  mayCallStandIn({ id, standIn }: Player): boolean {
    const { game, stalled } = this.state
    if (!game || !this.playing || standIn === 'seat') return false
    return mayCallStandIn(this.room, game, stalled, this.device, id)
  }

  /** Whom this device's chat and reactions come from: one of its seats, or a watcher's name. */
  get speaker(): { seat?: number; name?: string } {
    const player = this.own.find(({ id }) => id === this.speakingSeat) ?? this.own[0]
    if (player) return { seat: player.id }
    const name = tidyText(this.watcherName)
    return fitsIn(name, MAX_NAME_GRAPHEMES) ? { name } : {}
  }

  /** Who stands for a device: the first who sat down on it, wherever they play in the order. */
  personOn(device: string | null): Player | undefined {
    return byArrival(this.seated).find((player) => device !== null && player.device === device)
  }

  get host(): Player | undefined {
    return this.personOn(this.room.host)
  }

  /** Everyone but the bots sits out, so no game can start. */
  get allSitOut(): boolean {
    return this.seated.every(({ bot, sittingOut }) => bot ?? sittingOut)
  }

  /** Has a seat, but not in the game being played. */
  isWaiting(player: Player): boolean {
    return this.playing && !this.state.game?.seats.includes(player.id)
  }

  seat(id: number | null | undefined): Player | undefined {
    return this.players.find((player) => player.id === id)
  }

  player(game: GameView, index: number | null): Player | undefined {
    return index === null ? undefined : this.seat(game.seats[index])
  }

  /**
   * Whether the command was saved. A refusal is explained to the player. Asking for the same thing
   * again before the answer has come sends nothing, but for chat, where a repeat may be meant.
   */
  send(intent: Intent): Promise<boolean> {
    const text = JSON.stringify(intent)
    if (intent.type !== 'chat' && this.newest?.text === text) return this.newest.saved
    const saved = this.deliver(intent).finally(() => {
      if (this.newest?.saved === saved) this.newest = undefined
    })
    this.newest = { text, saved }
    return saved
  }

  /** Waits for a command, then leaves the sheet that sent it, unless the player already has. */
  async closeAfter(saved: Promise<boolean>, leave = this.close): Promise<void> {
    const { sheet } = this
    if ((await saved) && this.sheet === sheet) leave()
  }

  configure(change: Settings): Promise<boolean> {
    return this.send({ type: 'configure', ...change })
  }

  sit(name: string, person?: string): Promise<boolean> {
    return this.send({ type: this.playing ? 'reserve' : 'sit', name, person })
  }

  readonly open = (name: PlainSheet): void => {
    this.sheet = { name }
  }

  /** Returns to the list of players, which in the lobby is the page itself. */
  readonly back = (): void => {
    this.sheet = this.inLobby ? null : { name: 'players' }
  }

  readonly close = (): void => {
    this.sheet = null
  }

  private async deliver(intent: Intent): Promise<boolean> {
    const mover = this.seat(seatToMove(this.state)?.id)
    const answer = await this.connection.send(intent)
    if (answer.ok || this.connection.state.status === 'closed') return answer.ok
    const { type } = intent
    // The game began while this was on its way, so the seat is for the next one.
    if (type === 'sit' && answer.code === 'wrong_phase')
      return this.deliver({ ...intent, type: 'reserve' })
    if ((type === 'roll' || type === 'bank') && mover?.own && TOO_LATE.includes(answer.code)) {
      this.reports.addToTurn(mover.id, mover.name, { late: type })
    } else if (type === 'rename' && answer.code === 'limit_reached') {
      announcer.show(t.seat.renamedOften)
    } else announcer.show(explain(answer.code))
    return false
  }
}
