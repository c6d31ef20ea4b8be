// The names in a file of old games, and who they are in the club.
import type { ClubMember, OldGame } from '@tenk/protocol'
import { nameKey } from '@tenk/rules'

/** `member:ID`, `guest`, or `new:KEY` for the new member whom the name with that key stands for. */
export type Who = string

/** The spellings of one name that differ only in case, spacing or apostrophes. */
export interface Name {
  key: string
  spellings: [string, ...string[]]
}

export function namesIn(games: OldGame[]): Name[] {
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
export function namesakeOf(members: ClubMember[], key: string): Who | null {
  const namesakes = members.filter(({ name }) => nameKey(name) === key)
  const lines = new Set(namesakes.map(({ id, mergedInto }) => `member:${mergedInto ?? id}`))
  return lines.size > 1 ? '' : ([...lines][0] ?? null)
}

/** Two spellings that are said to be one person, though they met in a game. */
export function firstClash(
  games: OldGame[],
  spellings: (readonly [string, Who])[],
): [string, string] | null {
  const people = new Map(spellings)
  for (const { players } of games) {
    const whos = players.map(({ name }) => people.get(name))
    const at = whos.findIndex((who, at) => who && who !== 'guest' && whos.indexOf(who) < at)
    const [one, other] = [players[whos.indexOf(whos[at])], players[at]]
    if (one && other) return [one.name, other.name]
  }
  return null
}
