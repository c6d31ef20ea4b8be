// Finds the games that read well, but may have had other players or another winner.
import { leaderOf } from '@tenk/protocol'
import { nameKey } from '@tenk/rules'
import { groupBy } from '../lib/group-by.ts'
import type { Entry } from './entry.ts'
import { scoreIn } from './scores.ts'
import { mentionsOccasion, namesIn } from './words.ts'

const LIKE_A_NAME = /^\p{Lu}[\p{L}.'’-]*( \p{Lu}[\p{L}.'’-]*){0,2}$|^\p{Lo}+$/u
/** The share of their games that someone may end with nothing. */
const ZEROS = { usual: 0.02, atMost: 0.1 }

const namesAmong = (entries: Entry[]) =>
  new Set(entries.flatMap(({ players }) => players.map(({ name }) => name)))

/**
 * A name under no heading may be the winner, or one more player. Where the rows name their players,
 * as in a list that its commas have split, that may be someone who is nowhere else in the table.
 */
export function doubtNames(entries: Entry[], rowsNamePlayers: boolean): void {
  const doubtful = entries.filter(({ unheaded }) => unheaded.length > 0)
  if (doubtful.length === 0) return
  const known = new Set([...namesAmong(entries)].map(nameKey))
  for (const entry of doubtful) {
    const { players, winners, unheaded } = entry
    const leader = leaderOf(players.map(({ score }) => ({ score: scoreIn(score) })))
    const name = unheaded.flatMap(namesIn).find((it) => {
      const at = players.findIndex(({ name }) => nameKey(name) === nameKey(it))
      if (at >= 0) return !winners && at !== leader
      if (known.has(nameKey(it))) return true
      return rowsNamePlayers && LIKE_A_NAME.test(it) && !mentionsOccasion(it)
    })
    if (name) entry.doubt ??= { kind: 'strayName', name }
  }
}

/** Someone is in one of a table's games and not in another. */
function showsAbsence(table: Entry[]): boolean {
  const { size } = namesAmong(table)
  return table.some(({ players }) => players.length < size)
}

/**
 * For a sheet's tables in which everyone has a cell for each game, so that 0 may mean "did not play".
 * It is a score if it is rare, or if the game would have no second player.
 */
export function doubtZeros(tables: Entry[][]): void {
  const isZero = ({ score }: Entry['players'][number]) => scoreIn(score) === 0
  const entries = tables.flat().filter(({ players }) => players.length > 2)
  const hasOtherSign = tables.some(showsAbsence)
  const mostZerosIn = (games: number) =>
    hasOtherSign ? Math.max(1, games * ZEROS.atMost) : games * ZEROS.usual
  const everyone = tables.flat().flatMap(({ players }) => players)
  const doubted = new Set<string>()
  for (const [name, games] of groupBy(everyone, (it) => it.name))
    if (games.filter(isZero).length > mostZerosIn(games.length)) doubted.add(name)
  for (const entry of entries) {
    const player = entry.players.find((it) => isZero(it) && doubted.has(it.name))
    if (player) entry.doubt ??= { kind: 'maybeAbsent', name: player.name }
  }
}
