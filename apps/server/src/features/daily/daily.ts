import {
  refusal,
  type AllDaily,
  type Daily as DailyView,
  type DailyClubs,
  type DailyWeek,
  type Refusal,
  type StartDaily,
} from '@tenk/protocol'
import { commitmentOf, endOfDate, isTodaySomewhere, seatName } from '@tenk/rules'
import { DAY_MS } from '../../lib/clock.ts'
import type { Clubs } from '../clubs/clubs.ts'
import type { Services } from '../services.ts'
import type { Player, Players, Who } from '../players/players.ts'
import type { Commit } from '../../rooms/indexing/indexer.ts'
import { prepareDaily } from '../../rooms/ready-tables.ts'
import type { RecordText } from '../../rooms/record-text.ts'
import type { Effect } from '../../store/tables.ts'
import { addDay, DayStore } from './store/days.ts'
import { addGame, DailyGameStore, NotStarted, saveProgress } from './store/games.ts'
import type { DailyGameRow } from './store/tables.ts'
import { CLOSE_DAY, CLOSE_GAME, closeDay, closeGame, moveGames } from './closing.ts'
import { resultsIn } from './club-results.ts'

interface Needs extends Pick<
  Services,
  'store' | 'rooms' | 'scheduler' | 'clock' | 'uptime' | 'dice' | 'analysis'
> {
  players: Players
  clubs: Clubs
}

const DAYS_BACK = [6, 5, 4, 3, 2, 1, 0]

const weekTo = (date: string) =>
  DAYS_BACK.map((back) => new Date(Date.parse(date) - back * DAY_MS).toISOString().slice(0, 10))

const notToday = (why: string): Refusal => ({ ...refusal('bad_request'), message: `date: ${why}` })

function noteProgress({ entry, after: { table, game } }: Commit) {
  if (!table.daily || !table.match || !game || !entry?.move?.turnEnded) return undefined
  const progress = {
    ended: Number(game.over),
    finished: Number(game.winner !== null),
    turns: game.place?.turn ?? 0,
    score: game.scores[0] ?? 0,
  }
  return [saveProgress(table.match.id, progress)]
}

const viewOf = ({ room, game, person, ended, finished, turns, score }: DailyGameRow) => ({
  ...{ code: room, gameId: game, person },
  ...{ over: ended === 1, finished: finished === 1, turns, score },
})

/** One game a day for each player, with the same dice for all. */
export class Daily {
  private readonly days: DayStore
  private readonly games: DailyGameStore

  constructor(private readonly services: Needs) {
    this.days = services.store.part(DayStore)
    this.games = services.store.part(DailyGameStore)
    services.rooms.onCommit(noteProgress)
    services.scheduler.handle(CLOSE_DAY, ({ key }) => closeDay(services, key))
    services.scheduler.handle(CLOSE_GAME, ({ key, data }) =>
      closeGame(services, { game: key, room: data }).then(() => null),
    )
    services.players.keep({
      name: 'dailyGames',
      export: async ({ id }) =>
        (await this.games.of(id)).map((row) => ({
          date: row.date,
          startedAt: new Date(row.started_at).toISOString(),
          ...viewOf(row),
        })),
      erase: (who) => this.games.erase(who),
      move: moveGames(services.scheduler),
    })
  }

  /** Gives the code of the player's table for the date, which is made if they have none. */
  async start(player: Player, { date, ...wanted }: StartDaily): Promise<string | Refusal> {
    const { clock, players, rooms } = this.services
    const started = await this.gameOf(player, date)
    if (!this.isOpen(date, started)) return notToday('it is not today anywhere on earth.')
    if (started) return started.room

    const { name: main, people } = await players.profile(player)
    const typed = wanted.name ?? people.find(({ id }) => id === wanted.person)?.name ?? main
    const name = seatName(typed, 1)
    if (name === null) return refusal('invalid_name')
    const { person, look } = await players.personFor(player, { person: wanted.person, name: typed })
    const seat = { name, playerId: player.id, person, look }
    const table = await prepareDaily(rooms, { date, secret: await this.secretOf(date), seat })
    const row = {
      ...{ game: table.gameId, room: table.code, holder: player.id, date },
      ...{ person, started_at: clock.now() },
      ...{ ended: 0, finished: 0, turns: 0, score: 0, counts: 1 },
    }
    try {
      await players.storeFor(player.id, async (db) => {
        await addGame(row)(db)
        await table.effect(db)
      })
    } catch (error) {
      if (!(error instanceof NotStarted)) throw error
    }
    return (await this.gameOf(player, date))?.room ?? notToday('its game has been closed.')
  }

  async view(player: Player, date: string): Promise<DailyView> {
    const [day, game] = [await this.days.find(date), await this.gameOf(player, date)]
    return {
      date,
      open: this.isOpen(date, game) && (day?.state ?? 'open') === 'open',
      game: game ? viewOf(game) : null,
      commitment: day ? commitmentOf(day.secret) : null,
      secret: day?.state === 'published' ? day.secret : null,
    }
  }

  /** Null for a player who may yet play that day, and for a date on which nobody did. */
  async perfectTurns(player: Player, date: string) {
    const day = await this.days.find(date)
    if (!day) return null
    if (day.state !== 'published' && !(await this.gameOf(player, date))?.ended) return null
    if (day.perfect_turns !== null) return { turns: day.perfect_turns }
    const perfect = await this.services.analysis.perfectDaily(day)
    if (perfect !== 'queue_full' && 'turns' in perfect) {
      await this.days.setPerfectTurns(date, perfect.turns)
    }
    return perfect
  }

  /** Null for anyone who may yet play that day, since it tells how kind the dice are. */
  async everyone(player: Player | undefined, date: string): Promise<AllDaily | null> {
    const day = await this.days.find(date)
    const isClosed = day ? day.state === 'published' : endOfDate(date) <= this.services.clock.now()
    if (!isClosed && !(player && (await this.gameOf(player, date))?.ended)) return null
    const turns = await this.games.byTurns(date)
    return { players: turns.reduce((sum, { players }) => sum + players, 0), turns }
  }

  async week(who: Who, last: string): Promise<DailyWeek> {
    const dates = weekTo(last)
    const games = await this.games.finishedOn(who, dates)
    const turnsOn = (date: string) => games.find((game) => game.date === date)?.turns ?? null
    const days = dates.map((date) => ({ date, turns: turnsOn(date) }))
    return { days, best: (await this.games.best(who)) ?? null }
  }

  async clubResults(player: Player, date: string): Promise<DailyClubs> {
    const clubs = []
    for (const club of await this.services.clubs.clubsOf(player)) {
      const members = await this.services.clubs.members(club.code)
      clubs.push({ ...club, results: await resultsIn(members, this.games, player, date) })
    }
    return { clubs }
  }

  /** Games that have been begun and can still be finished. One of a day yet to come was begun under a wrong date. */
  async inPlayOf(who: Who) {
    const now = this.services.clock.now()
    const games = await this.games.inPlayOf(who)
    return games.filter(({ date }) => isTodaySomewhere(date, now) || endOfDate(date) <= now)
  }

  /** Changes nothing unless it is a daily game. */
  give(game: string, person: string): Effect {
    return saveProgress(game, { person })
  }

  /** Whether a record is that of one of the player's own daily games. */
  async isOwn({ id }: Player, { match }: RecordText): Promise<boolean> {
    return (await this.games.of(id, match.date)).some(({ game }) => game === match.id)
  }

  /** A game that is in play can be played on whatever the date, until its day is closed. */
  private isOpen(date: string, game: DailyGameRow | undefined): boolean {
    return game?.ended === 0 || isTodaySomewhere(date, this.services.clock.now())
  }

  private async gameOf({ id }: Player, date: string): Promise<DailyGameRow | undefined> {
    return (await this.games.of(id, date)).find(({ counts }) => counts)
  }

  private async secretOf(date: string): Promise<string> {
    const { store, dice, scheduler, clock } = this.services
    const day = await this.days.find(date)
    if (day) return day.secret
    await store.apply(
      addDay(date, dice.drawSecret()),
      scheduler.set(CLOSE_DAY, date, scheduler.now() + endOfDate(date) - clock.now()),
    )
    return this.secretOf(date)
  }
}
