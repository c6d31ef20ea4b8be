// What an import would add to a club: who each name is, and which of its games are new.
import { randomBytes } from 'node:crypto'
import { setImmediate as yieldToGames } from 'node:timers/promises'
import { FIRST_DATE, leaderOf, MAX_FILE_NAMES, type Import, type OldGame } from '@tenk/protocol'
import { MAX_NAME_GRAPHEMES, nameKey } from '@tenk/rules'
import { groupBy } from '../../lib/group-by.ts'
import { Refused } from '../../lib/refused.ts'
import type { ClubAccess } from './access.ts'
import { dateOf, latestDate, timeOn } from './months.ts'
import { drawMemberId, nameWithin } from './names.ts'
import type { WrittenGame } from './real-dice.ts'
import type { GameKey } from './store/games.ts'
import type { ClubStores } from './store/index.ts'

/** Few enough that no table notices the wait. */
const GAMES_PER_STEP = 200

/** `member` is the one whose standings have their games, or null for a guest. */
interface Who {
  member: string | null
  name: string
}

export interface Plan {
  /** Those who become members with no device. */
  newcomers: { member: string; name: string }[]
  /** The oldest comes first. */
  games: WrittenGame[]
}

const refused = (problem: string) => new Refused('bad_request', problem)

function whoIsWho({ members }: ClubAccess, { games, names = [] }: Import) {
  const spellings = new Set(games.flatMap(({ players }) => players.map(({ name }) => name)))
  if (spellings.size > MAX_FILE_NAMES) throw refused(`An import has up to ${MAX_FILE_NAMES} names.`)
  const newcomers = new Map<string, Plan['newcomers'][number]>()
  const lineOf = ({ counts_as, name }: (typeof members)[number]) => ({
    member: counts_as,
    name: members.find(({ id }) => id === counts_as)?.name ?? name,
  })
  const namesakes = groupBy(members, ({ name }) => nameKey(name))
  const told = groupBy(names, ({ name }) => nameKey(name))

  function identify(spelling: string): Who {
    const choices = told.get(nameKey(spelling)) ?? []
    const {
      member,
      as = spelling,
      guest,
    } = choices.find((it) => it.name === spelling) ?? choices[0] ?? {}
    if (member !== undefined) {
      const chosen = members.find(({ id }) => id === member)
      if (!chosen)
        throw new Refused('stale', `The member chosen for ${spelling} is not in the club.`)
      return lineOf(chosen)
    }
    const name = nameWithin(as, MAX_NAME_GRAPHEMES)
    if (!name)
      throw new Refused(
        'invalid_name',
        `Give ${spelling} a name of up to ${MAX_NAME_GRAPHEMES} characters.`,
      )
    if (guest) return { member: null, name }
    const [known, ...others] = namesakes.get(nameKey(name)) ?? []
    if (others.some((it) => it.counts_as !== known?.counts_as))
      throw refused(`Several members are called ${name}. Say which is meant.`)
    if (known) return lineOf(known)
    const newcomer = newcomers.get(nameKey(name)) ?? { member: drawMemberId(), name }
    newcomers.set(nameKey(name), newcomer)
    return newcomer
  }

  const people = new Map(Array.from(spellings, (spelling) => [spelling, identify(spelling)]))
  return { people, newcomers: [...newcomers.values()] }
}

/** The same for one game, however its players are ordered. `who` is a member's id or a guest's name. */
const likeness = (
  date: string | null,
  players: { who: string; score: number | null; won: boolean }[],
) => [date, ...players.map(({ who, score, won }) => `${who} ${score} ${won}`).sort()].join('\n')

/**
 * How often the club has each game already. Whoever is no member now goes by their name, as they
 * would if its own file were brought in again.
 */
async function gamesHad(
  stores: ClubStores,
  { club, members }: ClubAccess,
  keyOf: (who: Who) => string,
) {
  const names = new Map(members.map(({ id, name }) => [id, name]))
  const counts = new Map<string, number>()
  for (let before: GameKey | undefined; ; await yieldToGames()) {
    const games = await stores.games.page(club.code, GAMES_PER_STEP, before)
    before = games.at(-1)
    if (!before) return counts
    for (const { ended_at, players } of games) {
      const key = likeness(
        dateOf(ended_at, club.time_zone),
        players.map(({ member, name, score, unscored, won }) => ({
          who: keyOf({ member, name: names.get(member ?? '') ?? name }),
          score: unscored ? null : score,
          won: won === 1,
        })),
      )
      counts.set(key, (counts.get(key) ?? 0) + 1)
    }
  }
}

/** Keeps the order within a day, also in a file that has its latest games first. */
function oldestFirst(games: OldGame[]): OldGame[] {
  const dates = games.flatMap(({ date }) => date ?? [])
  const inOrder = (dates[0] ?? '') > (dates.at(-1) ?? '') ? games.toReversed() : games
  const days = groupBy(inOrder, ({ date }) => date ?? '')
  return [...days.keys()].sort().flatMap((date) => days.get(date) ?? [])
}

/** Throws a `Refused` that names the row, if any game cannot be added. */
export async function planImport(
  stores: ClubStores,
  access: ClubAccess,
  sent: Import,
  now: number,
): Promise<Plan> {
  const { people, newcomers } = whoIsWho(access, sent)
  const keys = new Map<string, string>()
  const keyOf = ({ name }: Who) => keys.get(name) ?? keys.set(name, nameKey(name)).get(name) ?? ''
  const had = await gamesHad(stores, access, keyOf)
  const today = latestDate(now)
  const games: WrittenGame[] = []
  let day = { date: '' as string | null, time: 0 }

  for (const [at, game] of oldestFirst(sent.games).entries()) {
    if (at % GAMES_PER_STEP === 0) await yieldToGames()
    const { date, row, leftOut = false } = game
    const refuse = (problem: string) => refused(`${row ? `Row ${row}` : 'A game'} ${problem}.`)
    const players = game.players.map(({ name, score }) => ({
      member: null,
      name,
      ...people.get(name),
      score,
    }))
    const winner = game.winner ?? leaderOf(players) ?? players.length
    const members = players.flatMap(({ member }) => member ?? [])
    if (players.length < 2) throw refuse('has fewer than two players')
    if (winner >= players.length) throw refuse('has no winner')
    if (new Set(members).size < members.length) throw refuse('has one member twice')
    if (date !== null && (date < FIRST_DATE || date > today))
      throw refuse(`has a date before ${FIRST_DATE} or after today`)

    if (date !== day.date) day = { date, time: timeOn(date, access.club.time_zone, now) }
    const key = likeness(
      date,
      players.map((it, place) => ({ who: keyOf(it), score: it.score, won: place === winner })),
    )
    const times = had.get(key) ?? 0
    const endedAt = day.time++
    if (times > 0) had.set(key, times - 1)
    else games.push({ id: randomBytes(12).toString('hex'), endedAt, players, winner, leftOut })
  }
  const playing = new Set(games.flatMap(({ players }) => players.map(({ member }) => member)))
  return { newcomers: newcomers.filter(({ member }) => playing.has(member)), games }
}
