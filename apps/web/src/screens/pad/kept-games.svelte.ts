import { newToken } from '@tenk/client'
import type { PadList, PadNight } from '@tenk/protocol'
import * as z from 'zod/mini'
import { isUnsaved, loadAsItIs, save } from '../../device/storage.ts'
import { padWords } from './words/index.ts'
import type { TableRules } from '../../rules/table-rules.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { confirm } from '../../ui/question.svelte.ts'
import { EMPTY_DRAFT, isBegun, readGame, writeGame, type PadGame } from './pad-game.ts'
import { afterDeletion, setApart, sharedOf } from './saved-game.ts'
import { describeGame } from './wording.ts'

export const GAMES_KEPT = 100

const storedPad = z.object({
  version: z.unknown(),
  games: z.array(z.unknown()),
  player: z.catch(z.optional(z.string()), undefined),
  deleted: z.catch(z.array(z.string()), []),
})

/** A pad that is damaged as a whole counts as one game that cannot be read. */
function stored(): z.infer<typeof storedPad> {
  const value = loadAsItIs('pad')
  const pad = storedPad.safeParse(value).data
  if (pad?.version !== undefined) return pad
  return { version: JSON.stringify(value), games: value === undefined ? [] : [value], deleted: [] }
}

/** All of a game that a tap can depend on. */
function viewOf(game: PadGame): string {
  const { takeOver, kept, faces, typed } = game.draft
  return JSON.stringify([sharedOf(game).print, takeOver, kept, faces, typed, game.mode])
}

/** This browser's games, the open one first. Every change is saved at once, and all tabs show it. */
export class KeptGames {
  all = $state.raw<PadGame[]>([])
  /** These stay as they are, since another version of the game may read them. */
  unreadable = $state.raw<unknown[]>([])
  /** The browser refused the latest change, which a reload would lose. */
  unsaved = $state(false)
  /** False while the first game has only come to be first, so that no tap lands in it by surprise. */
  isOpen = $state(false)
  /** The pad's page is the one that is open. */
  isShown = false
  /** Whose games these are, once the server has said. */
  player: string | undefined
  /** The ids of deleted games that the server may still have. */
  deleted: string[] = []
  /** Hears of each change that is made in this tab. */
  onchange: (() => void) | undefined
  private version: unknown

  constructor() {
    this.sync()
    this.unsaved = isUnsaved('pad')
  }

  /** Takes up what another tab has saved. */
  readonly sync = (): void => {
    const { version, games, player, deleted } = stored()
    if (version === this.version) return
    const read = games.map(readGame)
    Object.assign(this, { version, player, deleted })
    this.all = read.filter((game) => game !== null)
    this.unreadable = games.filter((_, at) => !read[at])
  }

  find(id: string | undefined): PadGame | undefined {
    return this.all.find((game) => game.id === id)
  }

  /** The other side of a game that two devices have both gone on with. */
  twinOf(game: PadGame): PadGame | undefined {
    return this.find(game.copyOf) ?? this.all.find(({ copyOf }) => copyOf === game.id)
  }

  /** For a tap. If it was made on a view that is out of date, it is refused with a word. */
  change(changed: PadGame): boolean {
    const seen = this.find(changed.id)
    this.sync()
    const now = this.find(changed.id)
    if (!seen || !now || (seen !== now && viewOf(seen) !== viewOf(now))) {
      announcer.show(padWords.changedElsewhere)
      return false
    }
    const { saved, link, apart } = now
    this.update(changed.id, () => ({ ...changed, saved, link, apart }))
    return true
  }

  /** Puts one game, several or none in the place of a game as it is now. */
  update(id: string, change: (game: PadGame) => PadGame | PadGame[]): void {
    this.sync()
    this.replaceEach((game) => (game.id === id ? change(game) : game))
  }

  setClub(id: string, club: PadGame['club']): void {
    this.update(id, (game) => ({ ...game, club }))
  }

  /** For a game from another device. */
  add(game: PadGame): void {
    this.sync()
    if (this.find(game.id) || this.deleted.includes(game.id)) return
    const before = this.all.findIndex(({ playedAt }, at) => at > 0 && playedAt < game.playedAt)
    const at = before < 0 ? this.all.length : before
    this.keep([...this.all.slice(0, at), game, ...this.all.slice(at)])
  }

  /** A device that has become another player keeps the former's games to itself, unless they are erased. */
  belongTo({ player, was }: Omit<PadList, 'games'>): void {
    this.sync()
    if (player === this.player) return
    this.player = player
    if (was === 'same') return this.keep(this.all)
    this.deleted = []
    this.replaceEach((game) =>
      was === 'erased' ? afterDeletion(game, 'former') : setApart(game, 'former'),
    )
    this.keep(this.all)
  }

  /** A full pad asks before it deletes its last game. False if the answer is no. */
  async start(choice: TableRules, names: string[], starter = 0, night?: PadNight) {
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
      ...{ entries: [], draft: EMPTY_DRAFT, mode: this.all[0]?.mode ?? 'dice', undo: [], night },
    }
    this.isOpen = true
    this.keep([game, ...this.without((each) => !isBegun(each) || each.id === last?.id)])
    return true
  }

  open(id: string): void {
    this.sync()
    this.isOpen = true
    this.keep([...this.all.filter((it) => it.id === id), ...this.all.filter((it) => it.id !== id)])
  }

  /** Keeps one of two twins, under the id that a live link or a club knows. */
  choose(id: string): void {
    this.sync()
    const chosen = this.find(id)
    const twin = chosen && this.twinOf(chosen)
    if (!twin) return
    const [first, copy] = chosen.copyOf === twin.id ? [twin, chosen] : [chosen, twin]
    const { saved, link, club, apart, copyOf } = first
    const kept = { ...chosen, id: first.id, saved, link, club, apart, copyOf }
    this.keep([kept, ...this.without((each) => each === copy).filter((each) => each !== first)])
  }

  /** Makes two games of two twins. Only this one goes on keeping a night's score. */
  keepBoth(id: string): void {
    this.sync()
    const own = this.find(id)
    const twin = own && this.twinOf(own)
    if (!twin) return
    this.replaceEach((game) => {
      if (game === own) return { ...game, copyOf: undefined }
      return game === twin ? { ...game, copyOf: undefined, night: undefined } : game
    })
  }

  remove(id: string): void {
    this.sync()
    this.keep(this.without((each) => each.id === id))
  }

  /** The server has heard of this deletion. */
  noteDeleted(id: string): void {
    this.sync()
    this.deleted = this.deleted.filter((each) => each !== id)
    this.keep(this.all)
  }

  removeUnreadable(): void {
    this.sync()
    this.unreadable = []
    this.keep(this.all)
  }

  /** Only what is deleted on purpose is deleted on the server, never what storage has lost. */
  private without(isGone: (game: PadGame) => boolean): PadGame[] {
    const gone = this.all.filter((game) => isGone(game) && game.saved && !game.apart)
    this.deleted = [...this.deleted, ...gone.map(({ id }) => id)]
    return this.all.filter((game) => !isGone(game))
  }

  private replaceEach(change: (game: PadGame) => PadGame | PadGame[]): void {
    const changed = this.all.map((game) => [change(game)].flat())
    if (changed.every((games, at) => games.length === 1 && games[0] === this.all[at])) return
    if (changed[0]?.length === 0) this.isOpen = false
    this.keep(changed.flat())
  }

  private keep(games: PadGame[]): void {
    const { player, deleted } = this
    this.all = games.map((game, at) => (at > 0 && game.undo[0] ? { ...game, undo: [] } : game))
    this.version = newToken()
    const written = [...this.all.map(writeGame), ...this.unreadable]
    this.unsaved = !save('pad', { version: this.version, player, deleted, games: written })
    this.onchange?.()
  }
}

export const games = new KeptGames()
