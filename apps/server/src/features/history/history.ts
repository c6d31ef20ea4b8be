import {
  GAMES_PER_PAGE,
  SKILL_GAMES,
  type Me,
  type OwnFigures,
  type PastGames,
  type Person,
} from '@tenk/protocol'
import { isSameName } from '@tenk/rules'
import { GAMES_FOR_SKILL, skillOf } from '@tenk/strategy'
import type { Clubs } from '../clubs/clubs.ts'
import type { Daily } from '../daily/daily.ts'
import { personNamed } from '../../lib/fingerprint.ts'
import { cursorOf, readCursor } from '../../lib/cursor.ts'
import type { Nights } from '../nights/nights.ts'
import type { Services } from '../services.ts'
import type { Player, Players, Who } from '../players/players.ts'
import { summaryIn, type TableSummary } from '../../rooms/indexing/listing.ts'
import { kindOf, policyOf } from '../../rooms/state/kind.ts'
import { OwnFigureStore } from './store/own-figures.ts'
import { OwnTableStore } from './store/own-tables.ts'
import { PastGameStore, type GameCursor } from './store/past-games.ts'
import { byUrgency, ownTableOf } from './own-table.ts'
import { pastGameOf } from './past-game.ts'
import { trendOf } from './trend.ts'

interface Needs extends Pick<Services, 'store' | 'rooms' | 'clock' | 'uptime' | 'limits'> {
  players: Players
  clubs: Clubs
  nights: Nights
  daily: Daily
}

/** The listings of version 1.1 give only a seat's name. If nobody has it, the seat is the main person's. */
const personIn = ({ person, name }: TableSummary['seats'][number], people: Person[]) =>
  person ??
  (
    people.find((it) => isSameName(it.name, name)) ??
    people.find((it) => it.id === personNamed(name)) ??
    people[0]
  )?.id

/** A player's home page, games and figures. All of it is read from what commits have indexed. */
export class History {
  private readonly tables: OwnTableStore
  private readonly games: PastGameStore
  private readonly figures: OwnFigureStore

  constructor(private readonly services: Needs) {
    this.tables = services.store.part(OwnTableStore)
    this.games = services.store.part(PastGameStore)
    this.figures = services.store.part(OwnFigureStore)
    // A table without a host has one game, so nobody comes back to them.
    services.rooms.onCommit(({ code, after: { table, game } }) =>
      game?.over && !policyOf(table).hasHost ? [this.tables.delist(code)] : undefined,
    )
  }

  /** With `person`, it has only their tables, clubs and games. */
  async homeOf(player: Player, person?: string): Promise<Me> {
    const { players, clubs, nights, daily } = this.services
    const { name, people } = await players.profile(player)
    const who = { playerId: player.id, person }
    const [tables, own, invitations, latest, openDaily] = await Promise.all([
      this.tablesOf(who, people),
      clubs.summariesOf(player, person),
      clubs.invitationsOf(player, person),
      this.games.playedBy(who, 1),
      daily.inPlayOf(who),
    ])
    const underWay = await nights.underWayIn(own.map(({ code }) => code))
    return {
      id: player.id,
      name: people.find(({ id }) => id === person)?.name ?? name,
      ...tables,
      clubs: own.map((club) => ({ ...club, night: underWay.includes(club.code) })),
      invitations: invitations.filter(({ code }) => own.every((club) => club.code !== code)),
      openDaily,
      hasGames: latest.length > 0,
    }
  }

  /** False if the player has no seat there. */
  setAway({ id }: Pick<Player, 'id'>, code: string, away: boolean): Promise<boolean> {
    return this.tables.setAway(id, code, away, this.services.clock.now())
  }

  gamesOf(who: Who, before?: string): Promise<PastGames> {
    return this.page(who, before, (...page) => this.games.playedBy(who, ...page))
  }

  /** Gives a place in a game to another of the player's people. Standings follow. */
  giveGame({ device }: Player, game: string, to: { place: number; person: string }): Promise<void> {
    const { players, clubs, daily } = this.services
    const effects = [clubs.recountPlace(game, to.place), daily.give(game, to.person)]
    return players.people.giveGame(device, game, to, effects)
  }

  /** Whoever has lost or left their seat gets only the games that they played. Null for a stranger. */
  async gamesAt(
    code: string,
    player: Player,
    { before, person }: { before?: string; person?: string },
  ): Promise<PastGames | null> {
    const seat = await this.tables.seatAt(player.id, code)
    if (!seat) {
      // No room is loaded for a stranger, whose wrong codes have yet to be counted.
      const club = await this.tables.clubOf(code)
      if (!club || !(await this.services.clubs.roleOf(club, player))) return null
    }
    const seesAll = seat === 'held' || (await this.belongsWithoutSeat(code, player))
    const playedBy = seesAll ? null : player.id
    return this.page({ playerId: player.id, person }, before, (...page) =>
      this.games.atTable(code, playedBy, ...page),
    )
  }

  async figuresOf({ id }: Player): Promise<OwnFigures> {
    const { peopleInFigures, gamesInTrend } = this.services.limits
    const totals = await this.figures.totals(id, peopleInFigures)
    const known = await this.services.players.people.all(id)
    const people = totals.map(async ({ choices, bestChoices, ...total }) => {
      const games = await this.figures.latest(id, total.person, gamesInTrend)
      const accuracy = choices > 0 ? bestChoices / choices : null
      const label = known.find((it) => it.id === total.person)?.name
      const name = label || (games[0]?.name ?? '')
      const costs = await this.figures.costs(id, total.person, GAMES_FOR_SKILL)
      const gamesToSkill = Math.max(SKILL_GAMES.least - costs.length, 0)
      return { ...total, name, accuracy, trend: trendOf(games), gamesToSkill, ...skillOf(costs) }
    })
    return { people: await Promise.all(people) }
  }

  /** Whether they own the table, or are in its club and have not been put out. */
  private async belongsWithoutSeat(code: string, player: Player): Promise<boolean> {
    const room = await this.services.rooms.find(code)
    if (room === 'unavailable') throw new Error(`Room ${code} cannot be read now.`)
    if (typeof room === 'string' || room.state.table.closed) return false
    const { owner, club, putOut = [] } = room.state.table
    if (owner === player.id) return true
    if (!club || putOut.includes(player.id)) return false
    return !!(await this.services.clubs.roleOf(club, player))
  }

  private async tablesOf({ playerId, person }: Who, people: Person[]) {
    const { limits, uptime } = this.services
    const isYou = (seat: TableSummary['seats'][number]) =>
      seat.playerId === playerId && (person === undefined || personIn(seat, people) === person)
    const found: Pick<Me, 'tables' | 'putAway'> = { tables: [], putAway: [] }
    for (const listing of await this.tables.list(playerId, limits.tablesListed)) {
      const summary = summaryIn(listing)
      if (kindOf(summary) === 'daily' || !summary.seats.some(isYou)) continue
      const table = ownTableOf(listing, summary, playerId, isYou, uptime)
      const isBack = table.yourTurn && uptime.dateOf(summary.since) > listing.seat_changed_at
      if (listing.put_away && isBack) await this.setAway({ id: playerId }, table.code, false)
      found[listing.put_away && !isBack ? 'putAway' : 'tables'].push(table)
    }
    return { tables: found.tables.sort(byUrgency), putAway: found.putAway.sort(byUrgency) }
  }

  private async page(
    who: Who,
    before: string | undefined,
    list: (limit: number, before?: GameCursor) => Promise<GameCursor[]>,
  ): Promise<PastGames> {
    const cursor = readCursor(before)
    const found = await list(GAMES_PER_PAGE + 1, cursor && { ended_at: cursor.at, game: cursor.id })
    const last = found.length > GAMES_PER_PAGE ? found[GAMES_PER_PAGE - 1] : undefined
    const rows = await this.games.read(found.slice(0, GAMES_PER_PAGE).map(({ game }) => game))
    return {
      games: rows.map((row) => pastGameOf(row, who)),
      next: last ? cursorOf(last.ended_at, last.game) : null,
    }
  }
}
