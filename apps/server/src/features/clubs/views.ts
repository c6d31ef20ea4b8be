import type {
  Club,
  ClubGame,
  ClubGames,
  ClubMember,
  ClubRecords,
  ClubTable,
  HeadToHead,
  PeriodStandings,
} from '@tenk/protocol'
import type { Clock } from '../../lib/clock.ts'
import { summaryIn } from '../../rooms/indexing/listing.ts'
import type { GameKey, PagedGame } from './store/games.ts'
import type { ClubStores } from './store/index.ts'
import type { CurrentMember } from './store/members.ts'
import type { ListingRow } from '../../store/tables.ts'
import type { Visit } from './access.ts'
import { monthOf } from './months.ts'
import { mayTakeOut } from './real-dice.ts'
import { ruleSetsOf } from './settings.ts'
import { standingsOf } from './standings.ts'

const GAMES_PER_PAGE = 20
const LATEST_GAMES = 3
const OPEN_TABLES = 40
const RECENT_TABLES = 5

const dateOf = (time: number) => new Date(time).toISOString()

function memberView({ own }: Visit, member: CurrentMember): ClubMember {
  const { id, name, emoji, colour, organiser, counts_as } = member
  return {
    id,
    name,
    emoji: emoji ?? undefined,
    colour: colour ?? undefined,
    organiser: organiser === 1,
    you: own.includes(member),
    mergedInto: counts_as === id ? null : counts_as,
  }
}

function tableView({ player, members }: Visit, listing: ListingRow): ClubTable {
  const { seats, night, preset, houseRules = false } = summaryIn(listing)
  const [first] = seats
  const member = members.find(({ holder, name }) => holder === first?.holder && name === first.name)
  return {
    code: listing.room,
    phase: listing.phase,
    name: listing.name,
    players: seats.map(({ name }) => name),
    member: member?.id ?? null,
    preset,
    houseRules,
    seated: seats.some(({ holder }) => player.holders.includes(holder ?? '')),
    night: Boolean(night),
  }
}

function gameView(visit: Visit, game: PagedGame): ClubGame {
  const { players } = game
  return {
    id: game.game,
    endedAt: dateOf(game.ended_at),
    players: players.map(({ name }) => name),
    members: players.map(({ member }) => member),
    scores: players.map(({ score }) => score),
    winner: game.margin === null ? null : (players.find(({ won }) => won)?.place ?? null),
    away: players.filter(({ away }) => away).map(({ place }) => place),
    counted: game.counted === 1,
    leftOut: game.left_out === 1,
    realDice: game.real_dice === 1,
    hasRecord: players.some(({ record }) => record !== null),
    removable: mayTakeOut(visit, game),
  }
}

/** What a club shows its members. Each read takes a bounded number of rows, however many games it has. */
export class ClubViews {
  constructor(
    private readonly stores: ClubStores,
    private readonly clock: Clock,
  ) {}

  async page(visit: Visit): Promise<Omit<Club, 'url' | 'mayTakeOver'>> {
    const { club, members, organiser } = visit
    const { code, name, invite } = club
    const month = monthOf(this.clock.now(), club.time_zone)
    const year = month.slice(0, 4)
    const totals = await this.stores.totals.inPeriods(code, ['all', year, month])
    const tables = await this.stores.clubs.tables(code, OPEN_TABLES, RECENT_TABLES)
    const games = await this.stores.games.page(code, LATEST_GAMES)
    return {
      code,
      name,
      invite,
      timeZone: club.time_zone,
      firstMonth: (await this.stores.games.firstMonth(code)) ?? month,
      organiser,
      members: members.map((member) => memberView(visit, member)),
      ruleSets: ruleSetsOf(club),
      tables: tables.map((listing) => tableView(visit, listing)),
      standings: standingsOf(members, totals, 'all'),
      month: { period: month, standings: standingsOf(members, totals, month) },
      year: { period: year, standings: standingsOf(members, totals, year) },
      games: games.map((game) => gameView(visit, game)),
    }
  }

  async standings({ club, members }: Visit, period: string): Promise<PeriodStandings> {
    const totals = await this.stores.totals.inPeriods(club.code, [period])
    return { period, standings: standingsOf(members, totals, period) }
  }

  async games(visit: Visit, before?: GameKey): Promise<ClubGames> {
    const found = await this.stores.games.page(visit.club.code, GAMES_PER_PAGE + 1, before)
    const games = found.slice(0, GAMES_PER_PAGE)
    const last = found.length > GAMES_PER_PAGE ? games.at(-1) : undefined
    return {
      games: games.map((game) => gameView(visit, game)),
      next: last ? `${last.ended_at}-${last.game}` : null,
    }
  }

  async headToHead({ club, members }: Visit, { counts_as }: CurrentMember): Promise<HeadToHead> {
    const pairs = await this.stores.totals.rivalsOf(club.code, counts_as)
    const rivals = pairs
      .filter(({ rival }) => members.some(({ id }) => id === rival))
      .map(({ rival, games, ahead, behind }) => ({ member: rival, games, ahead, behind }))
    return { rivals }
  }

  async records({ club }: Visit): Promise<ClubRecords> {
    const records: ClubRecords['records'] = []
    for (const kind of ['bestTurn', 'highestScore', 'widestWin', 'fewestTurns'] as const) {
      const best = await this.stores.records[kind](club.code)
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
}
