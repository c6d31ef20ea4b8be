import { createHash } from 'node:crypto'
import type { ClubGames, ClubHistory, OwnFigures, Profile, Rivals } from '@tenk/protocol'
import { expect, onTestFinished, test } from 'vitest'
import { groupBy } from '../../src/lib/group-by.ts'
import { Expiry } from '../../src/store/expiry.ts'
import { visitDatabase } from '../../src/store/open.ts'
import type { Database } from '../../src/store/tables.ts'
import { seededDice } from './app.ts'
import { Caller, clubOf, playGame, tableOf } from './clubs.ts'
import { link } from './linked.ts'
import { appFor, must } from './table.ts'

const sum = (values: (number | null)[]) => values.reduce((all, it) => all + (it ?? 0), 0)
const countGames = (places: { game: string }[]) => new Set(places.map(({ game }) => game)).size

export const personOf = async (player: Caller, name: string) =>
  (await player.must<Profile>('GET', 'me/profile')).people.find((it) => it.name === name).id

/** Holds a player's figures and record against the bots to a plain count of the results. */
export async function checkFigures(db: Database, player: Caller) {
  const { id } = await player.must<Profile>('GET', 'me/profile')
  const { people } = await player.must<OwnFigures>('GET', 'me/figures')
  const { rivals } = await player.must<Rivals>('GET', 'me/rivals')
  const rows = await db.selectFrom('result_players').selectAll().execute()
  const games = groupBy(rows, ({ game }) => game)
  const own = rows.filter(({ holder }) => holder === id)

  const byPerson = groupBy(own, ({ person }) => person)
  expect(people.map(({ person }) => person).sort()).toEqual([...byPerson.keys()].sort())
  for (const figures of people) {
    const places = byPerson.get(figures.person)
    const turns = places.flatMap((it) => it.best_turn ?? [])
    const choices = sum(places.map((it) => it.choices))
    const hadRival = (game: string) => games.get(game).some((it) => !places.includes(it))
    expect(sum(figures.trend.map((it) => it.games))).toBe(
      countGames(places.filter((it) => it.choices)),
    )
    expect(figures).toMatchObject({
      games: countGames(places),
      wins: places.filter(({ won, game }) => won && hadRival(game)).length,
      bestTurn: turns.length > 0 ? Math.max(...turns) : null,
      accuracy: choices ? sum(places.map((it) => it.best_choices)) / choices : null,
    })
  }
  for (const { level, ...record } of rivals) {
    const duels = own
      .map(({ game }) => games.get(game))
      .filter((all) => all.length === 2 && all.some(({ bot }) => bot === level))
      .filter((all) => all.every(({ head_start }) => !head_start))
    const winners = duels.flat().filter(({ won }) => won)
    const losses = winners.filter(({ bot }) => bot).length
    expect(record).toEqual({ wins: winners.length - losses, losses })
  }
  const kept = await db.selectFrom('person_totals').select('holder').distinct().execute()
  expect(new Set(kept.map((it) => it.holder))).toEqual(
    new Set(rows.flatMap((it) => it.holder ?? [])),
  )
}

/** Oldest first. */
async function gamesOf(member: Caller, path: string) {
  const games: ClubGames['games'] = []
  for (let query = ''; ;) {
    const page = await member.must<ClubGames>('GET', `${path}/games${query}`)
    games.push(...page.games)
    if (!page.next) return games.reverse()
    query = `?before=${page.next}`
  }
}

/** Holds a club's runs to a plain walk through its list of games. */
async function checkRuns(member: Caller, club: { code: string }) {
  const path = `clubs/${club.code}`
  const { runs } = await member.must<ClubHistory>('GET', `${path}/history`)
  const counted = (await gamesOf(member, path)).filter((it) => it.counted)
  const expected = (await member.see(club)).members.flatMap(({ id }) => {
    const streaks: string[][] = [[]]
    for (const { members, winner, endedAt } of counted.filter((it) => it.members.includes(id))) {
      if (members[winner] === id) streaks.at(-1).push(endedAt)
      else streaks.push([])
    }
    const [best] = streaks.sort((a, b) => b.length - a.length)
    return best[0] ? [{ member: id, wins: best.length, from: best[0], until: best.at(-1) }] : []
  })
  expect(new Set(runs)).toEqual(new Set(expected))
}

/** What is kept in step with the games must be what counting them gives, on every database. */
export function totalsSuite(envFor: () => Promise<Record<string, string>>) {
  test('figures and runs equal a recount, whatever is done to the games', async () => {
    let draws = 0
    const below = (n: number) =>
      createHash('sha256').update(`${draws++}`).digest().readUInt32BE() % n
    const env = await envFor()
    const app = await appFor({ env, dice: seededDice(1) })
    const db = await visitDatabase({ DATA_DIR: app.dataDir, ...env })
    onTestFinished(() => db.destroy())
    const { club, path, people } = await clubOf(app.url, ['Ana', 'Bo', 'Cy', 'Di'])
    const [ana, bo, cy, di] = people
    const [gran, phone] = [new Caller(app.url, 'Gran'), new Caller(app.url, 'Cy')]

    const someDay = () => new Date(Date.UTC(2020, 0, 1 + below(300))).toISOString().slice(0, 10)
    const oldGames = (count: number) =>
      Array.from({ length: count }, () => ({
        date: someDay(),
        players: ['Ana', 'Bo', 'Cy', 'Di', 'Gran']
          .toSpliced(below(5), 1)
          .map((name) => ({ name, score: 50 * below(200) })),
        winner: below(2) * below(4),
      }))
    async function play(players: Caller[], bots = 0) {
      const { devices } = await tableOf(players, players.length > 1 ? club : undefined)
      for (let n = 0; n < bots; n++) await must(devices[0], { type: 'addBot', level: 'timid' })
      const { id } = await playGame(devices)
      for (const device of devices) device.close()
      return id
    }
    let [game, duel, pad] = ['', '', '']

    const steps: Record<string, () => Promise<unknown>> = {
      'an import': () => ana.must('PUT', `${path}/imports/first`, { games: oldGames(50) }),
      'games at tables': async () => {
        game = await play([cy, ana, bo])
        for (const bots of [0, 1, 1, 2]) await play([cy], bots)
        await play([di, bo])
        duel = await play([cy, di])
      },
      'their figures': () =>
        expect
          .poll(() => db.selectFrom('jobs').selectAll().where('kind', '=', 'figures').execute(), {
            timeout: 30_000,
          })
          .toEqual([]),
      'a run that grows': async () => {
        for (let n = 0; n < 25; n++) await ana.enter(club, [bo, ana])
      },
      'an early result': async () => (pad = await ana.enter(club, [di, ana], { date: someDay() })),
      'taking it out': () => ana.must('DELETE', `${path}/real-dice/${pad}`),
      'leaving a game out': async () => {
        const { id } = (await gamesOf(ana, path)).at(-20)
        await ana.must('PATCH', `${path}/games/${id}`, { leftOut: true })
      },
      'a second import': () => ana.must('PUT', `${path}/imports/second`, { games: oldGames(30) }),
      'taking over a name': async () => {
        const asked = { name: 'Gran', invite: club.invite }
        const { id } = await gran.must<{ id: string }>('POST', `${path}/claims`, asked)
        await ana.must('PUT', `${path}/claims/${id}`)
      },
      'merging members': () => ana.must('PATCH', `${path}/members/${di.id}`, { mergedInto: bo.id }),
      'parting them': () => ana.must('PATCH', `${path}/members/${di.id}`, { mergedInto: null }),
      linking: () => link(di, cy),
      'giving a game': async () =>
        cy.must('PUT', `me/games/${game}/person`, { place: 0, person: await personOf(cy, 'Di') }),
      'giving a game to its other player, and back': async () => {
        for (const name of ['Cy', 'Di']) {
          await cy.must('PUT', `me/games/${duel}/person`, {
            place: 1,
            person: await personOf(cy, name),
          })
          await checkFigures(db, cy)
        }
      },
      'undoing an import': () => ana.must('DELETE', `${path}/imports/first`),
      'joining two people': async () =>
        cy.must('POST', `me/people/${await personOf(cy, 'Di')}/merge`, {
          into: await personOf(cy, 'Cy'),
        }),
      'moving a person': async () => {
        await link(bo, cy)
        const key = await bo.must<object>('POST', `me/people/${await personOf(bo, 'Cy')}/move`)
        await phone.must('POST', 'me/links/claim', key)
      },
      retention: () =>
        app.restart(async () => {
          for (const { code } of await db.selectFrom('rooms').select('code').execute())
            expect(await new Expiry(db).deleteRoom(code, Number.MAX_SAFE_INTEGER)).toBe(true)
        }),
      'erasing a person': async () =>
        bo.must('POST', `me/people/${await personOf(bo, 'Bo')}/erase`),
      'erasing a player': () => gran.must('DELETE', 'me'),
    }
    async function checkEveryone() {
      for (const player of [ana, bo, cy, gran, phone]) await checkFigures(db, player)
    }
    for (const [name, step] of Object.entries(steps)) {
      await step()
      const check = () => checkEveryone().then(() => checkRuns(ana, club))
      // Jobs may still be changing the games between the two counts.
      await expect.poll(() => check().catch(String), { message: name }).toBeUndefined()
    }
    expect(await db.selectFrom('club_runs').select('club').execute()).toHaveLength(1)

    await ana.must('DELETE', path)
    await checkEveryone()
    expect(await phone.must('GET', 'me/figures')).toMatchObject({ people: [{ games: 7 }] })
  }, 60_000)
}
