import { newToken } from '@tenk/client'
import { isObject, load, save } from '../../device/storage.ts'
import { p } from '../../i18n/pad.ts'
import type { TableRules } from '../../rules/table-rules.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { EMPTY_DRAFT, readGame, writeGame, type PadGame } from './pad-game.ts'

export const GAMES_KEPT = 20

const isStored = (value: unknown): value is { version: unknown; games: unknown[] } =>
  isObject(value) && 'version' in value && 'games' in value && Array.isArray(value.games)

/** This browser's games, the open one first. Every change is saved at once, and all tabs show it. */
export class KeptGames {
  all = $state.raw<PadGame[]>([])
  private version: unknown

  constructor() {
    this.sync()
  }

  /** Takes up what another tab has saved, and says whether there was anything. */
  readonly sync = (): boolean => {
    const { version, games = [] } = load('pad', isStored) ?? {}
    if (version === this.version) return false
    this.version = version
    this.all = games.flatMap((each) => readGame(each) ?? [])
    return true
  }

  /** For a tap. If it was made on a view that is out of date, it is refused with a word. */
  change(changed: PadGame): boolean {
    if (this.sync()) {
      announcer.show(p.changedElsewhere)
      return false
    }
    this.keep(this.all.map((each) => (each.id === changed.id ? changed : each)))
    return true
  }

  setClub(id: string, club: PadGame['club']): void {
    this.sync()
    this.keep(this.all.map((each) => (each.id === id ? { ...each, club } : each)))
  }

  start(choice: TableRules, names: string[], starter = 0): void {
    this.sync()
    const game: PadGame = {
      ...{ id: newToken(), playedAt: Date.now(), choice, names, players: names.length, starter },
      ...{ entries: [], draft: EMPTY_DRAFT, mode: this.all[0]?.mode ?? 'dice', undo: [] },
    }
    this.keep([game, ...this.all.filter(({ entries }) => entries.length > 0)])
  }

  open(id: string): void {
    this.sync()
    this.keep([...this.all.filter((it) => it.id === id), ...this.all.filter((it) => it.id !== id)])
  }

  remove(id: string): void {
    this.sync()
    this.keep(this.all.filter((each) => each.id !== id))
  }

  private keep(games: PadGame[]): void {
    this.all = games.slice(0, GAMES_KEPT).map((game, at) => (at > 0 ? { ...game, undo: [] } : game))
    this.version = newToken()
    save('pad', { version: this.version, games: this.all.map(writeGame) })
  }
}
