import type { ClubMember, Import, ImportPreview, ImportProblem, OldGame } from '@tenk/protocol'
import { fitsIn, MAX_NAME_GRAPHEMES, tidyText } from '@tenk/rules'
import { SvelteMap } from 'svelte/reactivity'
import { firstClash, namesakeOf, namesIn, type Name, type Who } from './names.ts'

/** A file's preview, with what its organiser has said about its names and its problems. */
export class Draft {
  /** A correction, or null for a row that is left out. */
  readonly settled = new SvelteMap<ImportProblem, OldGame | null>()
  /** For new members and guests whose names in the file are too long, by key. */
  readonly shortened = new SvelteMap<string, string>()
  private readonly chosen = new SvelteMap<string, Who>()

  /** In the file's order. */
  readonly games: OldGame[]
  readonly names: Name[]
  readonly clash: [string, string] | null
  private readonly counted: Name[]

  constructor(
    readonly preview: ImportPreview,
    private readonly members: () => ClubMember[],
  ) {
    this.games = $derived.by(() => {
      const games = [...preview.games]
      for (const [{ row, sheet }, game] of this.settled) {
        const next = games.findIndex((it) => it.sheet === sheet && it.row > (row ?? 0))
        if (game) games.splice(next < 0 ? games.length : next, 0, { ...game, row: row ?? 0, sheet })
      }
      return games
    })
    this.names = $derived(namesIn(this.games))
    this.counted = $derived(namesIn(this.games.filter((it) => !it.leftOut)))
    this.clash = $derived.by(() => {
      const people = this.names.flatMap((name) =>
        name.spellings.map((it) => [it, this.whoIs(name)] as const),
      )
      return firstClash(this.games, people)
    })
  }

  /** Someone who is only in games that do not count, as a bot is, becomes no member. */
  whoIs({ key }: Name): Who {
    const fresh = this.counted.some((it) => it.key === key) ? `new:${key}` : 'guest'
    return this.chosen.get(key) ?? namesakeOf(this.members(), key) ?? fresh
  }

  /** Those who were said to be the same as this name go with it. */
  choose({ key }: Name, who: Who): void {
    for (const [other, was] of this.chosen) if (was === `new:${key}`) this.chosen.set(other, who)
    this.chosen.set(key, who)
  }

  /** Whether it could be given a member of its own. */
  isFree({ key }: Name): boolean {
    return namesakeOf(this.members(), key) === null
  }

  isTooLong(name: Name): boolean {
    const isOwn = [`new:${name.key}`, 'guest'].includes(this.whoIs(name))
    return isOwn && !fitsIn(name.spellings[0], MAX_NAME_GRAPHEMES)
  }

  nameFor({ key, spellings: [spelling] }: Name): string {
    const start = fitsIn(spelling, MAX_NAME_GRAPHEMES)
      ? spelling
      : [...spelling].slice(0, MAX_NAME_GRAPHEMES).join('')
    return this.shortened.get(key) ?? start
  }

  get body(): Import {
    const names = this.names.map((name) => {
      const who = this.whoIs(name)
      const [spelling] = name.spellings
      if (who.startsWith('member:')) return { name: spelling, member: who.slice('member:'.length) }
      const head = this.names.find(({ key }) => who === `new:${key}`) ?? name
      return { name: spelling, as: tidyText(this.nameFor(head)), guest: who === 'guest' }
    })
    return { games: this.games, names }
  }
}
