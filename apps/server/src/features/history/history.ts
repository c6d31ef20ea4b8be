import { GAMES_PER_PAGE, type Me, type OwnFigures, type PastGames } from '@tenk/protocol'
import { endOfDate, isTodaySomewhere } from '@tenk/rules'
import type { Clubs } from '../clubs/clubs.ts'
import { cursorOf, readCursor } from '../../lib/cursor.ts'
import type { Nights } from '../nights/nights.ts'
import type { Services } from '../services.ts'
import type { Player, Players } from '../players/players.ts'
import { summaryIn } from '../../rooms/indexing/listing.ts'
import { OwnFigureStore } from './store/own-figures.ts'
import { OwnTableStore } from './store/own-tables.ts'
import { PastGameStore, type GameCursor } from './store/past-games.ts'
import { byUrgency, ownTableOf } from './own-table.ts'
import { pastGameOf } from './past-game.ts'
import { trendOf } from './trend.ts'

type Needs = Services & { players: Players; clubs: Clubs; nights: Nights }

/** A player's home page, games and figures. All of it is read from what commits have indexed. */
export class History {
  private readonly tables: OwnTableStore
  private readonly games: PastGameStore
  private readonly figures: OwnFigureStore

  constructor(private readonly services: Needs) {
    this.tables = services.store.part(OwnTableStore)
    this.games = services.store.part(PastGameStore)
    this.figures = services.store.part(OwnFigureStore)
    // Daily and night tables have one game each, so nobody comes back to them.
    services.rooms.onCommit(({ code, after: { table, game } }) =>
      game?.over && (table.daily ?? table.night) ? [this.tables.delist(code)] : undefined,
    )
  }

  async homeOf(player: Player): Promise<Me> {
    const { players, clubs, nights } = this.services
    const [profile, tables, own, invitations, latest, openDaily] = await Promise.all([
      players.profile(player),
      this.tablesOf(player),
      clubs.summariesOf(player),
      clubs.invitationsOf(player),
      this.games.ofHolders(player.holders, 1),
      this.openDailyOf(player),
    ])
    const underWay = await nights.underWayIn(own.map(({ code }) => code))
    return {
      id: player.id,
      name: profile.name,
      ...tables,
      clubs: own.map((club) => ({ ...club, night: underWay.includes(club.code) })),
      invitations: invitations.filter(({ code }) => own.every((club) => club.code !== code)),
      openDaily,
      hasGames: latest.length > 0,
    }
  }

  /** False if the player has no seat there. */
  setAway({ holders }: Player, code: string, away: boolean): Promise<boolean> {
    return this.tables.setAway(holders, code, away, this.services.clock.now())
  }

  gamesOf(player: Player, before?: string): Promise<PastGames> {
    return this.page(player, before, (...page) => this.games.ofHolders(player.holders, ...page))
  }

  /** Whoever has lost or left their seat gets only the games that they played. Null for a stranger. */
  async gamesAt(code: string, player: Player, before?: string): Promise<PastGames | null> {
    const seat = await this.tables.seatAt(player.holders, code)
    if (!seat) {
      // No room is loaded for a stranger, whose wrong codes have yet to be counted.
      const club = await this.tables.clubOf(code)
      if (!club || !(await this.services.clubs.roleOf(club, player))) return null
    }
    const seesAll = seat === 'held' || (await this.belongsWithoutSeat(code, player))
    const playedBy = seesAll ? null : player.holders
    return this.page(player, before, (...page) => this.games.atTable(code, playedBy, ...page))
  }

  async figuresOf({ holders }: Player): Promise<OwnFigures> {
    const { peopleInFigures, gamesInTrend } = this.services.limits
    const totals = await this.figures.totals(holders, peopleInFigures)
    const people = totals.map(async ({ choices, bestChoices, ...total }) => {
      const games = await this.figures.latest(holders, total.person, gamesInTrend)
      const accuracy = choices > 0 ? bestChoices / choices : null
      return { ...total, name: games[0]?.name ?? '', accuracy, trend: trendOf(games) }
    })
    return { people: await Promise.all(people) }
  }

  /** Whether they own the table, or are in its club and have not been put out. */
  private async belongsWithoutSeat(code: string, player: Player): Promise<boolean> {
    const room = await this.services.rooms.find(code)
    if (room === 'unavailable') throw new Error(`Room ${code} cannot be read now.`)
    if (typeof room === 'string' || room.state.table.closed) return false
    const { owner, club, putOut = [] } = room.state.table
    if (owner !== null && player.holders.includes(owner)) return true
    if (!club || putOut.some((holder) => player.holders.includes(holder))) return false
    return !!(await this.services.clubs.roleOf(club, player))
  }

  /** A game of a day that is yet to come was begun while the server's date was wrong. */
  private async openDailyOf({ holders }: Player): Promise<Me['openDaily']> {
    const now = this.services.clock.now()
    const games = await this.tables.openDaily(holders)
    return games.filter(({ date }) => isTodaySomewhere(date, now) || endOfDate(date) <= now)
  }

  private async tablesOf(player: Player): Promise<Pick<Me, 'tables' | 'putAway'>> {
    const { limits, uptime } = this.services
    const listings = await this.tables.list(player.holders, limits.tablesListed)
    const found: Pick<Me, 'tables' | 'putAway'> = { tables: [], putAway: [] }
    // Devices that were linked may each have had a seat at one table.
    for (const listing of new Map(listings.map((it) => [it.room, it])).values()) {
      const summary = summaryIn(listing)
      if (summary.daily) continue
      const table = ownTableOf(listing, summary, player.holders, uptime)
      const isBack = table.yourTurn && summary.since > listing.seat_changed_at
      if (listing.put_away && isBack) await this.setAway(player, table.code, false)
      found[listing.put_away && !isBack ? 'putAway' : 'tables'].push(table)
    }
    return { tables: found.tables.sort(byUrgency), putAway: found.putAway.sort(byUrgency) }
  }

  private async page(
    { holders }: Player,
    before: string | undefined,
    list: (limit: number, before?: GameCursor) => Promise<GameCursor[]>,
  ): Promise<PastGames> {
    const cursor = readCursor(before)
    const found = await list(GAMES_PER_PAGE + 1, cursor && { ended_at: cursor.at, game: cursor.id })
    const last = found.length > GAMES_PER_PAGE ? found[GAMES_PER_PAGE - 1] : undefined
    const rows = await this.games.read(found.slice(0, GAMES_PER_PAGE).map(({ game }) => game))
    return {
      games: rows.map((row) => pastGameOf(row, holders)),
      next: last ? cursorOf(last.ended_at, last.game) : null,
    }
  }
}
