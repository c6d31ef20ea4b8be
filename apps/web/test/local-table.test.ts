import { BOT_LEVELS, PRESETS, replay, resolveRules, type BotLevel, type Game } from '@tenk/rules'
import { chooseMove } from '@tenk/strategy'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { beginGame, loadGame, type Lineup } from '../src/screens/local/kept-game.ts'
import { LocalTable } from '../src/screens/local/local-table.ts'

const disk = new Map<string, string>()
vi.stubGlobal('localStorage', {
  getItem: (key: string) => disk.get(key) ?? null,
  setItem: (key: string, text: string) => disk.set(key, text),
})

let seed = 0
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647
vi.stubGlobal('crypto', {
  getRandomValues: (bytes: Uint8Array) => bytes.map(() => random() * 256),
})

beforeEach(() => {
  seed = 20_251
  disk.clear()
  vi.useFakeTimers()
})
afterEach(() => vi.useRealTimers())

const against = (bot: BotLevel, starter = 0): Lineup => ({
  ...resolveRules({ preset: 'tavern', target: 1500 }),
  players: [
    { name: 'Ana', bot: null },
    { name: 'Bot', bot },
  ],
  starter,
})

/** A tab that opens the stored game. */
function openTab(onreplaced = () => {}) {
  const kept = loadGame()
  if (!kept) throw new Error('No game is stored.')
  const choose = (level: BotLevel, game: Game) => chooseMove(level, kept.rules, game, null, random)
  return new LocalTable(kept, { choose, onreplaced })
}

/** Makes the person's move, or lets the bot make its own. */
async function playOn(table: LocalTable) {
  const { record, state } = table
  const { start, moves } = replay(record)
  const game = moves.at(-1)?.after ?? start
  if (game.bots.includes(game.turn))
    return void vi.advanceTimersToNextTimer().advanceTimersToNextTimer()
  const move = chooseMove('easy', record.rules, game, null, random)
  expect(await table.send({ ...move, step: state.game?.step ?? 0 })).toEqual({ ok: true })
}

test.each(BOT_LEVELS)('a game against %s is the same after a reload at every move', async (bot) => {
  beginGame(against(bot))
  let table = openTab()
  while (!table.state.game?.over) {
    await playOn(table)
    const { game, room } = table.state
    table.close()
    table = openTab()
    expect(table.state).toMatchObject({ game, room })
  }
  const { moves, refusal } = replay(table.record)
  expect([refusal, moves.at(-1)?.after.over, loadGame()?.over]).toEqual([null, true, true])
  expect(table.moves.every(({ by, player }) => (by === 'bot') === (player === 1))).toBe(true)
})

test('a second tap, a move for the bot and an illegal keep change nothing', async () => {
  beginGame({ ...against('easy'), rules: PRESETS.tavern })
  const table = openTab()
  const roll = () => table.send({ type: 'roll', hold: [], step: 1 })
  expect(await Promise.all([roll(), roll()])).toMatchObject([{ ok: true }, { code: 'stale' }])
  expect(await table.send({ type: 'bank', hold: [9], step: 2 })).toMatchObject({ ok: false })
  expect(loadGame()?.moves).toHaveLength(1)

  beginGame(against('easy', 1))
  const refused = await openTab().send({ type: 'roll', hold: [], step: 1 })
  expect(refused).toMatchObject({ code: 'not_your_turn' })
})

test('a bot waits for a hidden page, and a skip plays the rest of its turn at once', async () => {
  beginGame(against('steady', 1))
  const table = openTab()
  table.signal({ type: 'view', visible: false })
  vi.advanceTimersByTime(60_000)
  expect(table.moves).toEqual([])
  table.signal({ type: 'view', visible: true })
  expect(await table.send({ type: 'skip', step: 1 })).toEqual({ ok: true })
  vi.advanceTimersByTime(50)
  expect(table.moves.at(-1)).toMatchObject({ by: 'bot', turnEnded: true })
})

test('two tabs play one game, and one that is begun in either ends the other', async () => {
  beginGame(against('easy'))
  const onreplaced = vi.fn()
  const tabs = [openTab(onreplaced), openTab(onreplaced)] as const
  for (let move = 0; move < 12; move++) {
    await playOn(tabs[move % 2 === 0 ? 0 : 1])
    for (const tab of tabs) tab.wake()
    expect(tabs[1].state.game).toEqual(tabs[0].state.game)
  }
  expect(onreplaced).not.toHaveBeenCalled()

  const { id } = beginGame(against('timid'))
  expect(await tabs[0].send({ type: 'end', gameId: '' })).toMatchObject({ code: 'stale' })
  expect(onreplaced).toHaveBeenCalledOnce()
  expect(loadGame()).toMatchObject({ id, moves: [] })
})

test('a stored game opens as far as the rules allow it', async () => {
  beginGame(against('easy'))
  await playOn(openTab())
  const kept = loadGame()
  const damaged = { action: { type: 'bank', hold: [9] }, thrown: [] }
  disk.set('tenk.local', JSON.stringify({ ...kept, moves: [...(kept?.moves ?? []), damaged] }))
  expect(openTab().moves).toHaveLength(1)
  expect(loadGame()).toEqual(kept)
})
