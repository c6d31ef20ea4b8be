import { newToken } from '@tenk/client'
import * as z from 'zod/mini'
import { isUnsaved, loadAsItIs, save } from '../../device/storage.ts'
import { padWords } from './words/index.ts'
import type { TableRules } from '../../rules/table-rules.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { confirm } from '../../ui/question.svelte.ts'
import { EMPTY_DRAFT, isBegun, readGame, writeGame, type PadGame } from './pad-game.ts'
import { describeGame } from './wording.ts'

export const GAMES_KEPT = 100

const storedPad = z.object({ version: z.unknown(), games: z.array(z.unknown()) })

/** A pad that is damaged as a whole counts as one game that cannot be read. */
function stored() {
  const value = loadAsItIs('pad')
  const pad = storedPad.safeParse(value).data
  if (pad?.version !== undefined) return pad
  return { version: JSON.stringify(value), games: value === undefined ? [] : [value] }
}

/** This browser's games, the open one first. Every change is saved at once, and all tabs show it. */
export class KeptGames {
  all = $state.raw<PadGame[]>([])
  /** These stay as they are, since another version of the game may read them. */
  unreadable = $state.raw<unknown[]>([])
  /** The browser refused the latest change, which a reload would lose. */
  unsaved = $state(false)
  private version: unknown

  constructor() {
    this.sync()
    // The refusal may have come on an earlier visit of this tab to the pad.
    this.unsaved = isUnsaved('pad')
  }

  /** Takes up what another tab has saved, and says whether there was anything. */
  readonly sync = (): boolean => {
    const { version, games } = stored()
    if (version === this.version) return false
    const read = games.map(readGame)
    this.version = version
    this.all = read.filter((game) => game !== null)
    this.unreadable = games.filter((_, at) => !read[at])
    return true
  }

  /** For a tap. If it was made on a view that is out of date, it is refused with a word. */
  change(changed: PadGame): boolean {
    if (this.sync()) {
      announcer.show(padWords.changedElsewhere)
      return false
    }
    this.keep(this.all.map((each) => (each.id === changed.id ? changed : each)))
    return true
  }

  setClub(id: string, club: PadGame['club']): void {
    this.sync()
    this.keep(this.all.map((each) => (each.id === id ? { ...each, club } : each)))
  }

  /** A full pad asks before it deletes its last game. False if the answer is no. */
  async start(choice: TableRules, names: string[], starter = 0): Promise<boolean> {
    this.sync()
    const begun = this.all.filter(isBegun)
    const last = begun.length >= GAMES_KEPT ? begun.at(-1) : undefined
    if (last) {
      const { who, about } = describeGame(last)
      if (!(await confirm(padWords.earlier.makeRoom(GAMES_KEPT, `${who} · ${about}`)))) return false
      this.sync()
    }
    const game: PadGame = {
      ...{ id: newToken(), playedAt: Date.now(), choice, names, players: names.length, starter },
      ...{ entries: [], draft: EMPTY_DRAFT, mode: this.all[0]?.mode ?? 'dice', undo: [] },
    }
    this.keep([game, ...this.all.filter((each) => isBegun(each) && each.id !== last?.id)])
    return true
  }

  open(id: string): void {
    this.sync()
    this.keep([...this.all.filter((it) => it.id === id), ...this.all.filter((it) => it.id !== id)])
  }

  remove(id: string): void {
    this.sync()
    this.keep(this.all.filter((each) => each.id !== id))
  }

  removeUnreadable(): void {
    this.sync()
    this.unreadable = []
    this.keep(this.all)
  }

  private keep(games: PadGame[]): void {
    this.all = games.map((game, at) => (at > 0 ? { ...game, undo: [] } : game))
    this.version = newToken()
    const written = [...this.all.map(writeGame), ...this.unreadable]
    this.unsaved = !save('pad', { version: this.version, games: written })
  }
}
