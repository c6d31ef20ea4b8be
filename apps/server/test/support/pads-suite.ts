import { expect, test } from 'vitest'
import { LIMITS } from '../../src/features/limits.ts'
import { TestClock } from './app.ts'
import { Caller } from './clubs.ts'
import { link } from './linked.ts'
import { postgresTablesWith, tablesWith } from './players.ts'
import { appFor } from './table.ts'

export const padOf = (turns: number) => ({
  ...{ playedAt: 1, choice: { preset: 'classic' }, names: ['Ana', 'Ben'], players: 2, starter: 0 },
  entries: Array.from({ length: turns }, (_, at) => ({ type: 'bust', player: at % 2, kept: [] })),
})

const SAVED = { saved: true, instead: null }
const OURS = { preset: 'classic', target: 5000, name: 'Ours' }

const save = (who: Caller, id: string, versions: string[], game = padOf(versions.length)) =>
  who.must('PUT', `me/pads/${id}`, { versions, game })
const ruleSets = (who: Caller, change: object) =>
  who.must('PATCH', 'me/rule-sets', { add: [], remove: [], ...change })

/** The pad's saved games and the named rule sets, in any database. */
export function padsSuite(envFor: () => Promise<Record<string, string>>) {
  async function start() {
    const clock = new TestClock()
    const env = await envFor()
    const { url, dataDir } = await appFor({ env, clock })
    return { clock, env, dataDir, phone: new Caller(url, 'Ana'), laptop: new Caller(url, 'Ana') }
  }

  test('a game is saved only over a version that it grew from, and never after its deletion', async () => {
    const { clock, phone, laptop: stranger } = await start()
    expect([await save(phone, 'g', ['a']), await save(phone, 'g', ['a'])]).toEqual([SAVED, SAVED])
    const race = await Promise.all(['b', 'c'].map((it) => save(phone, 'g', [it, 'a'])))
    const stored = await phone.must('GET', 'me/pads/g')
    expect(race).toEqual(expect.arrayContaining([SAVED, { saved: false, instead: stored }]))
    expect(await stranger.attempt('GET', 'me/pads/g')).toBe('404 game_not_found')

    const inClub = { ...padOf(3), club: { code: 'ABCDEF', name: 'Us', sure: true } }
    expect(await save(phone, 'g', ['e', 'lost', ...stored.versions], inClub)).toEqual(SAVED)
    const first = await phone.must('PUT', 'me/pads/g/link')
    expect(await phone.must('PUT', 'me/pads/g/link')).toEqual(first)
    clock.advance(5000)
    expect(await stranger.must('POST', 'pads/live', first)).toEqual({
      game: padOf(3),
      quietMs: 5000,
    })
    await phone.must('PATCH', 'me/pads/g/link')
    expect((await stranger.must('POST', 'pads/live', first)).quietMs).toBe(0)
    await phone.must('DELETE', 'me/pads/g/link')
    const second = await phone.must('PUT', 'me/pads/g/link')
    expect(await stranger.attempt('POST', 'pads/live', first)).toBe('404 game_not_found')

    for (const id of ['g', 'on-its-way']) {
      await phone.must('DELETE', `me/pads/${id}`)
      expect(await save(phone, id, ['f', 'e'])).toEqual({ saved: false, instead: null })
    }
    expect(await stranger.attempt('POST', 'pads/live', second)).toBe('404 game_not_found')
    expect((await phone.must('GET', 'me/pads')).games).toEqual([])
  })

  test('games and rule sets follow a link, and a device that is unlinked or erased adds none', async () => {
    const { phone, laptop } = await start()
    const { player } = await laptop.must('GET', 'me/pads')
    for (const id of ['one', 'both', 'gone']) await save(phone, id, ['a'])
    for (const id of ['two', 'both']) await save(laptop, id, ['a'])
    await laptop.must('DELETE', 'me/pads/gone')
    await ruleSets(phone, { add: [OURS] })
    await ruleSets(laptop, { add: [OURS, { ...OURS, name: 'Old' }] })
    await link(phone, laptop)
    const linked = await laptop.must('GET', `me/pads?player=${player}`)
    expect(linked.was).toBe('same')
    expect(linked.games.map(({ id }) => id).sort()).toEqual(['both', 'one', 'two'])
    await ruleSets(phone, { remove: [{ name: 'Old', target: 5000, preset: 'classic' }] })
    const { pad } = await phone.must('GET', 'me/export')
    expect(pad).toMatchObject({ games: Array(3).fill(padOf(1)), ruleSets: [OURS] })

    async function expectApart(device: Caller, was: string) {
      const { player } = linked
      const body = { player, versions: ['a'], game: padOf(1) }
      expect(await device.attempt('PUT', 'me/pads/one', body)).toBe('409 stale')
      expect(await ruleSets(device, { player, add: [OURS] })).toMatchObject({ was, sets: [] })
      expect(await device.must('GET', `me/pads?player=${player}`)).toMatchObject({ was, games: [] })
    }
    await laptop.must('POST', 'me/forget')
    await expectApart(laptop, 'other')
    const live = await phone.must('PUT', 'me/pads/one/link')
    await phone.must('DELETE', 'me')
    await expectApart(phone, 'erased')
    expect(await laptop.attempt('POST', 'pads/live', live)).toBe('404 game_not_found')
  })

  test('nothing that races an erasure is stored under the erased player', async () => {
    const { clock, env, phone, dataDir } = await start()
    const { player } = await phone.must('GET', 'me/pads')
    await phone.must('PATCH', 'me/profile', { name: 'Ana' })
    const date = new Date(clock.now()).toISOString().slice(0, 10)
    const writes = (at: number) => [
      phone.attempt('PUT', `me/pads/g${at}`, { player, versions: ['a'], game: padOf(1) }),
      phone.attempt('DELETE', `me/pads/gone${at}`),
      phone.attempt('PATCH', 'me/rule-sets', { player, add: [], remove: [], had: sets(at) }),
      phone.attempt('POST', 'daily', { date }),
    ]
    // Each of these sets is looked up by itself, so that its request outlasts the erasure.
    const sets = (at: number) =>
      Array.from({ length: 190 }, (_, n) => ({ ...OURS, name: `${at} ${n}` }))
    await Promise.all([...writes(0), phone.must('DELETE', 'me'), ...writes(1)])
    const tables = env.DATABASE_URL
      ? await postgresTablesWith(env.DATABASE_URL, player)
      : tablesWith(dataDir, player)
    expect(tables.filter((name) => /^(pads|player_rule_sets|daily_games)$/.test(name))).toEqual([])
  })

  test('a rule set that the server has lost comes back from a device, and a removed one does not', async () => {
    const { phone } = await start()
    expect((await ruleSets(phone, { had: [OURS] })).sets).toEqual([OURS])
    await ruleSets(phone, { remove: [OURS] })
    expect((await ruleSets(phone, { had: [OURS] })).sets).toEqual([])
    expect((await ruleSets(phone, { add: [OURS] })).sets).toEqual([OURS])
    expect((await phone.must('GET', 'me/pads')).games).toEqual([])
  })

  test('a full pad takes no new game, but lets one go on', async () => {
    const { phone } = await start()
    const game = padOf(2000)
    const fit = Math.floor(LIMITS.padBytesPerPlayer / (JSON.stringify(game).length + 26))
    for (let at = 0; at < fit; at++) await save(phone, `g${at}`, ['a'], game)
    const body = { versions: ['a'], game }
    expect(await phone.attempt('PUT', 'me/pads/more', body)).toBe('409 limit_reached')
    expect(await save(phone, 'g0', ['b', 'a'], padOf(2001))).toEqual(SAVED)
    await phone.must('DELETE', 'me/pads/g0')
    expect(await phone.must('PUT', 'me/pads/more', body)).toEqual(SAVED)
  })
}
