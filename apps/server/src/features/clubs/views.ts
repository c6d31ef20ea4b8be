// What a club shows its members. Each read takes a bounded number of rows, however many games it has.
import type {
  Club,
  ClubGame,
  ClubGames,
  ClubMember,
  ClubRecords,
  ClubTable,
  HeadToHead,
  PeriodStandings,
  Standing,
} from '@tenk/protocol'
import { summaryIn } from '../../rooms/indexing/listing.ts'
import type { ListingRow } from '../../store/tables.ts'
import type { ClubAccess } from './access.ts'
import { monthOf } from './months.ts'
import { mayTakeOut } from './real-dice.ts'
import { ruleSetsOf } from './settings.ts'
import type { GameKey, PagedGame } from './store/games.ts'
import type { ClubStores } from './store/index.ts'
import type { MemberRow, TotalRow } from './store/tables.ts'
import { SHARES_PER_GAME } from './store/totals.ts'

const GAMES_PER_PAGE = 20
const LATEST_GAMES = 3
const OPEN_TABLES = 40
const RECENT_TABLES = 5

const dateOf = (time: number) => new Date(time).toISOString()

const rounded = (value: number) => Math.round(value * 1e4) / 1e4

/** The most wins first, and among equals whoever is furthest above a fair share. Idle members go last. */
const byRank = (a: Standing, b: Standing) =>
  b.wins - a.wins || Math.sign(b.games) - Math.sign(a.games) || a.fairShare - b.fairShare

/** A line for each of `members` who is not merged into another. */
export function standingsOf(members: MemberRow[], totals: TotalRow[], period: string): Standing[] {
  const byMember = new Map(totals.filter((it) => it.period === period).map((it) => [it.member, it]))
  return members
    .filter(({ id, counts_as }) => counts_as === id)
    .map(({ id }) => {
      const total = byMember.get(id)
      const { games = 0, wins = 0, shares = 0, choices = 0, best_choices = 0 } = total ?? {}
      const accuracy = choices > 0 ? rounded(best_choices / choices) : null
      return { member: id, games, wins, fairShare: rounded(shares / SHARES_PER_GAME), accuracy }
    })
    .sort(byRank)
}

/** From 1. Equals share a place. */
export const rankOf = (standings: Standing[], line: Standing) =>
  1 + standings.filter((other) => byRank(other, line) < 0).length

function memberView({ own }: ClubAccess, member: MemberRow): ClubMember {
  const { id, name, emoji, colour, organiser, counts_as } = member
  return {
    id,
    name,
    emoji: emoji ?? undefined,
    colour: colour ?? undefined,
    organiser: organiser === 1,
    you: own.includes(member),
    byName: member.holder === null || undefined,
    mergedInto: counts_as === id ? null : counts_as,
  }
}

function tableView({ playerId, members }: ClubAccess, listing: ListingRow): ClubTable {
  const { seats, night, preset, houseRules = false } = summaryIn(listing)
  const [first] = seats
  const member = members.find(
    ({ holder, person, name }) =>
      holder &&
      holder === first?.playerId &&
      (first.person === undefined ? name === first.name : person === first.person),
  )
  return {
    code: listing.room,
    phase: listing.phase,
    name: listing.name,
    players: seats.map(({ name }) => name),
    member: member?.id ?? null,
    preset,
    houseRules,
    seated: seats.some((seat) => seat.playerId === playerId),
    night: Boolean(night),
  }
}

function gameView(access: ClubAccess, game: PagedGame): ClubGame {
  const { players } = game
  return {
    id: game.game,
    endedAt: dateOf(game.ended_at),
    players: players.map(({ name }) => name),
    members: players.map(({ member }) => member),
    scores: players.map(({ score, unscored }) => (unscored ? null : score)),
    winner: game.margin === null ? null : (players.find(({ won }) => won)?.place ?? null),
    away: players.filter(({ away }) => away).map(({ place }) => place),
    counted: game.counted === 1,
    leftOut: game.left_out === 1,
    headStart: players.some((it) => it.head_start),
    realDice: game.real_dice === 1,
    hasRecord: players.some(({ record }) => record !== null),
    removable: mayTakeOut(access, game),
  }
}

export async function pageOf(
  stores: ClubStores,
  access: ClubAccess,
  now: number,
): Promise<Omit<Club, 'url' | 'mayTakeOver'>> {
  const { club, members, organiser } = access
  const { code, name, invite } = club
  const month = monthOf(now, club.time_zone)
  const year = month.slice(0, 4)
  const totals = await stores.totals.inPeriods(code, ['all', year, month])
  const tables = await stores.clubs.tables(code, OPEN_TABLES, RECENT_TABLES)
  const games = await stores.games.page(code, LATEST_GAMES)
  return {
    code,
    name,
    invite,
    timeZone: club.time_zone,
    firstMonth: (await stores.games.firstMonth(code)) ?? month,
    organiser,
    members: members.map((member) => memberView(access, member)),
    ruleSets: ruleSetsOf(club),
    tables: tables.map((listing) => tableView(access, listing)),
    standings: standingsOf(members, totals, 'all'),
    month: { period: month, standings: standingsOf(members, totals, month) },
    year: { period: year, standings: standingsOf(members, totals, year) },
    games: games.map((game) => gameView(access, game)),
  }
}

export async function standingsIn(
  stores: ClubStores,
  { club, members }: ClubAccess,
  period: string,
): Promise<PeriodStandings> {
  const totals = await stores.totals.inPeriods(club.code, [period])
  return { period, standings: standingsOf(members, totals, period) }
}

export async function gamesOf(
  stores: ClubStores,
  access: ClubAccess,
  before?: GameKey,
): Promise<ClubGames> {
  const found = await stores.games.page(access.club.code, GAMES_PER_PAGE + 1, before)
  const games = found.slice(0, GAMES_PER_PAGE)
  const last = found.length > GAMES_PER_PAGE ? games.at(-1) : undefined
  return {
    games: games.map((game) => gameView(access, game)),
    next: last ? `${last.ended_at}-${last.game}` : null,
  }
}

export async function rivalsOf(
  stores: ClubStores,
  { club, members }: ClubAccess,
  { counts_as }: MemberRow,
): Promise<HeadToHead> {
  const pairs = await stores.totals.rivalsOf(club.code, counts_as)
  const rivals = pairs
    .filter(({ rival }) => members.some(({ id }) => id === rival))
    .map(({ rival, games, ahead, behind }) => ({ member: rival, games, ahead, behind }))
  return { rivals }
}

export async function recordsOf(stores: ClubStores, { club }: ClubAccess): Promise<ClubRecords> {
  const records: ClubRecords['records'] = []
  for (const kind of ['bestTurn', 'highestScore', 'widestWin', 'fewestTurns'] as const) {
    const best = await stores.records[kind](club.code)
    if (!best) continue
    const { member, value, game, ended_at, real_dice } = best
    records.push({
      kind,
      member,
      value,
      game,
      endedAt: dateOf(ended_at),
      realDice: real_dice === 1,
    })
  }
  return { records }
}
