import { connect, createRoom } from '@tenk/client'
import type { Intent } from '@tenk/protocol'
import { hasLocalGame, unlessServerIsGone } from '../../device/local-game.ts'
import { deviceToken, notebook } from '../../device/memory.ts'
import { root, router } from '../../device/router.svelte.ts'
import { explain } from '../../i18n/refusals.ts'
import { writeRules } from '../../rules/table-rules.ts'
import { Action } from '../../ui/action.svelte.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { confirm } from '../../ui/question.svelte.ts'
import { beginGame, loadGame, type KeptGame, type Lineup } from './kept-game.ts'
import { localWords } from './words/index.ts'

/** After this long the table is shown as far as it has been laid. */
const SEATING_MS = 15_000

async function seatAndStart(code: string, { players, starter }: Lineup): Promise<void> {
  const connection = connect({ url: root, room: code, token: deviceToken(), notebook })
  const limit = setTimeout(() => connection.close(), SEATING_MS)
  // A table's first game begins with its first seat.
  const steps = [...players.slice(starter), ...players.slice(0, starter)].map(
    ({ name, bot }): Intent => (bot ? { type: 'addBot', level: bot } : { type: 'sit', name }),
  )
  for (const step of steps.concat({ type: 'start' })) if (!(await connection.send(step)).ok) break
  clearTimeout(limit)
  connection.close()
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
    // A bot is seated by the host, so a person must sit first.
    const starter = lineup.players[lineup.starter]?.bot ? 0 : lineup.starter
    await seatAndStart(code, { ...lineup, starter })
    if (!this.left.signal.aborted) router.replace(`r/${code}`)
  }
}
