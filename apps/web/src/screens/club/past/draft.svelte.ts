import type { ClubMember, Import, ImportPreview, ImportProblem, OldGame } from '@tenk/protocol'
import { fitsIn, MAX_NAME_GRAPHEMES, nameKey, tidyText } from '@tenk/rules'
import { SvelteMap } from 'svelte/reactivity'

/** `member:ID`, `guest`, or `new:KEY` for the new member whom the name with that key stands for. */
type Who = string

/** The spellings of one name that differ only in case, spacing or apostrophes. */
export interface Name {
  key: string
  spellings: [string, ...string[]]
}

function namesIn(games: OldGame[]): Name[] {
  const names = new Map<string, Name>()
  for (const spelling of new Set(games.flatMap(({ players }) => players.map(({ name }) => name)))) {
    const key = nameKey(spelling)
    const known = names.get(key)
    if (known) known.spellings.push(spelling)
    else names.set(key, { key, spellings: [spelling] })
  }
  return [...names.values()]
}

/** Where two members have a name, only the organiser can say which is meant. */
function namesakeOf(members: ClubMember[], key: string): Who | null {
  const namesakes = members.filter(({ name }) => nameKey(name) === key)
  const lines = new Set(namesakes.map(({ id, mergedInto }) => `member:${mergedInto ?? id}`))
  return lines.size > 1 ? '' : ([...lines][0] ?? null)
}

function firstClash(games: OldGame[], people: Map<string, Who>): [string, string] | null {
  for (const { players } of games) {
    const whos = players.map(({ name }) => people.get(name))
    const at = whos.findIndex((who, at) => who && who !== 'guest' && whos.indexOf(who) < at)
    const [one, other] = [players[whos.indexOf(whos[at])], players[at]]
    if (one && other) return [one.name, other.name]
  }
  return null
}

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
  /** Two names that are said to be one person, though they met in a game. */
  readonly clash: [string, string] | null
  private readonly counted: Set<string>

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
    this.counted = $derived(
      new Set(namesIn(this.games.filter((it) => !it.leftOut)).map(({ key }) => key)),
    )
    this.clash = $derived.by(() => {
      const people = this.names.flatMap((name) =>
        name.spellings.map((it) => [it, this.whoIs(name)] as const),
      )
      return firstClash(this.games, new Map(people))
    })
  }

  /** Someone who is only in games that do not count, as a bot is, becomes no member. */
  whoIs({ key }: Name): Who {
    const fresh = this.counted.has(key) ? `new:${key}` : 'guest'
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
