import type { Connection, TableState } from '@tenk/client'
import type { GameView, Intent, RoomView } from '@tenk/protocol'
import { root } from '../device/router.svelte.ts'
import { explain } from '../i18n/refusals.ts'
import { Playback } from './playback.svelte.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { playersOf, type Player } from './players.ts'

export type OpenSheet =
  | { name: 'menu' | 'rules' | 'editor' | 'chat' | 'keys' | 'players' | 'scoreSheet' | 'invite' }
  | { name: 'addBot' | 'addHere' | 'join' | 'askSeat' | 'ruleSets' }
  | { name: 'seat'; seat: number }
  | { name: 'transfer'; seat: number }

/** A connection's state once it has been let in. */
export type Admitted = TableState & { [Key in 'room' | 'hello']: NonNullable<TableState[Key]> }

export const isAdmitted = (state: TableState): state is Admitted =>
  state.room !== null && state.hello !== null

/** One room as this device sees it, and the way to act in it. */
export class Session {
  state: Admitted
  sheet = $state.raw<OpenSheet | null>(null)
  readonly playback = new Playback()

  readonly room: RoomView
  readonly device: string
  readonly players: Player[]
  /** Those who have not left. */
  readonly seated: Player[]
  readonly own: Player[]
  readonly isHost: boolean
  /** The room's address as other devices reach it. */
  readonly link: string

  constructor(
    readonly connection: Connection,
    first: Admitted,
  ) {
    this.state = $state.raw(first)
    this.room = $derived(this.state.room)
    this.device = $derived(this.state.hello.device)
    this.players = $derived(playersOf(this.room, this.device))
    this.seated = $derived(this.players.filter((player) => !player.left))
    this.own = $derived(this.players.filter((player) => player.own))
    this.isHost = $derived(this.room.host === this.device)
    this.link = $derived(`${this.state.hello.shareUrl ?? root}r/${this.room.code}`)
  }

  get playing(): boolean {
    return this.room.phase === 'playing'
  }

  /** The first seat of the host's device. */
  get host(): Player | undefined {
    return this.seated.find(({ device }) => device !== null && device === this.room.host)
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

  /** Whether the command was saved. A refusal is explained, unless the table has just moved on. */
  async send(intent: Intent): Promise<boolean> {
    const answer = await this.connection.send(intent)
    const quiet = answer.ok || answer.code === 'stale' || this.connection.state.status === 'closed'
    if (!quiet) announcer.show(explain(answer.code))
    return answer.ok
  }

  sit(name: string): Promise<boolean> {
    return this.send({ type: this.playing ? 'reserve' : 'sit', name })
  }

  readonly open = (name: Exclude<OpenSheet, { seat: number }>['name']): void => {
    this.sheet = { name }
  }

  /** Returns to the list of players, which in the lobby is the page itself. */
  back(): void {
    this.sheet = this.room.phase === 'lobby' ? null : { name: 'players' }
  }

  readonly close = (): void => {
    this.sheet = null
  }
}
