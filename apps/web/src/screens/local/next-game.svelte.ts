import { connect, createRoom, type Connection } from '@tenk/client'
import type { Answer } from '@tenk/protocol'
import { madeUpName } from '@tenk/rules'
import { hasLocalGame, unlessServerIsGone } from '../../device/local-game.ts'
import { noteLostStart, putAwayLostStarts } from '../../device/lost-starts.ts'
import { deviceToken, notebook } from '../../device/memory.ts'
import { root, router } from '../../device/router.svelte.ts'
import { settings } from '../../device/settings.svelte.ts'
import { explain } from '../../i18n/refusals.ts'
import { me } from '../../people/profile.svelte.ts'
import { writeRules } from '../../rules/table-rules.ts'
import { Action } from '../../ui/action.svelte.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { confirm } from '../../ui/question.svelte.ts'
import { beginGame, loadGame, type KeptGame, type Lineup } from './kept-game.ts'
import { localWords } from './words/index.ts'

/** Long enough to have tried both a WebSocket and polling. */
const SEATING_MS = 15_000

/** A game has one person and a rival, or only people. */
async function seatAndStart(connection: Connection, lineup: Lineup): Promise<Answer> {
  const { players, starter } = lineup
  const level = players.find(({ bot }) => bot)?.bot
  if (level) {
    const sitter = { name: settings.name.value, person: me.person?.id }
    return connection.challenge({ level, rules: writeRules(lineup), ...sitter })
  }
  // A table's first game begins with its first seat.
  for (const { name } of [...players.slice(starter), ...players.slice(0, starter)]) {
    const seated = await connection.send({ type: 'sit', name: madeUpName(name) ? '' : name })
    if (!seated.ok) return seated
  }
  return connection.send({ type: 'start' })
}

/** Starts games: on the server whenever it can be reached. Make it while a component is set up. */
export class NextGame extends Action {
  /** The game to show. */
  game = $state.raw<KeptGame | undefined>(loadGame())

  private readonly left = new AbortController()

  constructor() {
    super()
    $effect(() => () => this.left.abort())
  }

  /** Shows what another tab has begun. */
  reload(): void {
    this.game = loadGame()
  }

  async start(lineup: Lineup): Promise<void> {
    await this.guard(async () => {
      const { signal } = this.left
      const made = await unlessServerIsGone(
        createRoom(root, { rules: writeRules(lineup) }, { signal }),
      )
      if (signal.aborted) return
      if (!made) return this.startHere(lineup)
      if (made.ok) await this.leadTo(made.value.code, lineup)
      else if (made.code !== 'wrong_password') announcer.show(explain(made.code))
      else {
        announcer.show(localWords.needsPassword)
        router.go('')
      }
    })
  }

  /** For when the server has just been found gone. */
  async startHere(lineup: Lineup): Promise<void> {
    const isUnderWay = hasLocalGame() && Boolean(loadGame()?.moves.length)
    if (isUnderWay && !(await confirm(localWords.replace))) return
    this.game = beginGame(lineup)
    if (router.hash) router.dropHash()
  }

  private async leadTo(code: string, lineup: Lineup): Promise<void> {
    const connection = connect({ url: root, room: code, token: deviceToken(), notebook })
    const limit = setTimeout(() => connection.close(), SEATING_MS)
    const started = await seatAndStart(connection, lineup)
    clearTimeout(limit)
    connection.close()
    if (started.ok) void putAwayLostStarts()
    else noteLostStart(code)
    if (this.left.signal.aborted) return
    if (started.ok) router.replace(`r/${code}`)
    else announcer.show(explain(started.code))
  }
}
