import { createRoom, openEarly, type Result } from '@tenk/client'
import { seatName, type BotLevel, type RulesChoice } from '@tenk/rules'
import { playLocally, unlessServerIsGone, type Wish } from '../device/local-game.ts'
import { noteLostStart, putAwayLostStarts } from '../device/lost-starts.ts'
import { lastRules } from '../device/memory.ts'
import { root, router } from '../device/router.svelte.ts'
import { settings } from '../device/settings.svelte.ts'
import { isObject, load, save } from '../device/storage.ts'
import { me } from '../people/profile.svelte.ts'
import { Action } from '../ui/action.svelte.ts'
import { waiting } from '../ui/Connecting.svelte'
import { handOver, Line } from './new-table/line.ts'

/** Long enough to have tried both a WebSocket and polling. */
const PATIENCE_MS = 15_000

/** A table that this device has started and not yet sat down at. It outlasts a reload. */
const isPlan = (value: unknown): value is { code: unknown } => isObject(value) && 'code' in value

export const isPlanned = (code: string) => load('newTable', isPlan)?.code === code
export const planTable = (code: string) => save('newTable', { code })
export const forgetPlan = () => save('newTable', null)

interface Challenge {
  level: BotLevel
  rules: RulesChoice
}

/**
 * Starts a table from one page, and leads to it, or to a game on this device where the server cannot
 * be reached. Show `NewTableSheets` beside it.
 */
export class NewTable extends Action {
  /** What must be answered before there can be a table. */
  asks = $state<'name' | 'password' | null>(null)
  /** Null for a table with friends. */
  challenge = $state.raw<Challenge | null>(null)

  /** Those of a table with friends, if the page has a choice of rules. */
  private rules: RulesChoice | undefined
  private readonly left = new AbortController()
  /** An empty table, and the line to it, for a game against the computer. */
  private spare: Promise<Result<Line>> | undefined

  /**
   * With `ahead`, that table is made while the player is still choosing. A device must have seen the
   * seal on the dice before it stirs them, so only then can a game start in one round trip.
   */
  constructor({ ahead = false } = {}) {
    super('shown')
    $effect(() => {
      if (!ahead) return undefined
      waiting.forTable = true
      return () => (waiting.forTable = false)
    })
    if (ahead) this.spare = this.openSpare()
    // Someone who has gone on to another page is not pulled away from it.
    $effect(() => () => this.leave())
  }

  /** Asks for a name if this device has none. */
  withFriends(rules?: RulesChoice): Promise<void> {
    this.rules = rules
    return this.begin(null)
  }

  /** Needs no name. */
  against(challenge: Challenge): Promise<void> {
    return this.begin(challenge)
  }

  /** Goes on once the name is settled, or with the password that was asked for. */
  async proceed(password?: string): Promise<void> {
    const { challenge } = this
    if (this.asks === 'name') this.asks = null
    await this.run<() => void>(
      async () => {
        const making = challenge ? this.play(challenge, password) : this.invite(password)
        const made = await unlessServerIsGone(making)
        if (!made) {
          const wish = {
            rules: challenge?.rules ?? this.rules ?? lastRules(),
            rival: challenge?.level,
          }
          return { ok: true, value: () => this.playHere(wish) }
        }
        if (made.ok) return { ok: true, value: () => router.go(`r/${made.value}`) }
        if (made.code !== 'wrong_password' || password !== undefined) return made
        return { ok: true, value: () => void (this.asks = 'password') }
      },
      (goOn) => this.left.signal.aborted || goOn(),
    )
  }

  readonly giveUp = (): void => {
    this.asks = this.failed = null
  }

  private async begin(challenge: Challenge | null): Promise<void> {
    if (this.waiting) return
    this.challenge = challenge
    const name = settings.name.value
    // An earlier version may have kept a name that no seat would take.
    if ((name === '' && !challenge) || seatName(name, 1) === null) this.asks = 'name'
    else await this.proceed()
  }

  /** Gives the new table's code. */
  private async invite(password?: string): Promise<Result<string>> {
    const { signal } = this.left
    let made = await createRoom(root, { rules: this.rules ?? lastRules(), password }, { signal })
    // Rules remembered from another version of the game must not stop a table from starting.
    if (!made.ok && made.code === 'bad_request')
      made = await createRoom(root, { password }, { signal })
    if (!made.ok) return made
    planTable(made.value.code)
    return { ok: true, value: made.value.code }
  }

  /** Gives the code of the table where the game has begun. */
  private async play(challenge: Challenge, password?: string): Promise<Result<string>> {
    const ready = await this.spare
    const { status, room } = ready?.ok ? ready.value.connection.state : {}
    // A table that was made ahead may have lost its line, or have been cleared away since.
    if (ready?.ok && (status === 'online' || (status === 'connecting' && !room))) {
      const started = await this.start(ready.value, challenge)
      if (started.ok || this.left.signal.aborted) return started
    }
    this.dropSpare()
    const made = await (this.spare = this.openSpare(password))
    return made.ok ? this.start(made.value, challenge) : made
  }

  private async start(line: Line, challenge: Challenge): Promise<Result<string>> {
    const { connection, code } = line
    const limit = setTimeout(() => connection.close(), PATIENCE_MS)
    const sitter = { name: settings.name.value, person: me.person?.id }
    const answer = await connection.challenge({ ...challenge, ...sitter })
    clearTimeout(limit)
    if (!answer.ok) {
      noteLostStart(code)
      return answer
    }
    void putAwayLostStarts()
    // The seat has made a person, who must be known here to be given a name later.
    if (!me.person) void me.ask('GET /api/me/profile')
    this.spare = undefined
    handOver(line)
    return { ok: true, value: code }
  }

  private async openSpare(password?: string): Promise<Result<Line>> {
    // The table's socket opens while the table is being made.
    openEarly(root)
    const made = await createRoom(root, { password }, { signal: this.left.signal })
    return made.ok ? { ok: true, value: new Line(made.value.code) } : made
  }

  /** Ends the start on the server first, so that it cannot go through beside this game. */
  private playHere(wish: Wish): void {
    this.leave()
    playLocally(wish)
  }

  private leave(): void {
    this.left.abort()
    this.dropSpare()
  }

  private dropSpare(): void {
    void this.spare?.then((made) => made.ok && made.value.connection.close())
    this.spare = undefined
  }
}
