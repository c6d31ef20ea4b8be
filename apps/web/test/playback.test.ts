import type { GameView } from '@tenk/protocol'
import { newGame, play, PRESETS, type Game, type Move } from '@tenk/rules'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Playback } from '../src/session/playback.svelte.ts'
import { THROW_MS } from '../src/ui/motion.ts'

// Nothing here is drawn, so a rune can be its plain value.
vi.hoisted(() => {
  const plain = (value: unknown) => value
  vi.stubGlobal('$state', Object.assign(plain, { raw: plain }))
  vi.stubGlobal('matchMedia', () => ({ matches: false }))
})
vi.mock('../src/device/sound.ts', () => ({ playSound: () => undefined }))
vi.mock('../src/i18n/index.ts', () => ({}))

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('requestAnimationFrame', (draw: () => void) => draw())
})
afterEach(() => void vi.useRealTimers())

const BOT_PACE_MS = 900

/** A game on screen, whose first player rolls the given faces. */
function table(by: Move['by']) {
  const playback = new Playback()
  let game: Game = newGame(2)
  let step = 0
  const show = (last: Move | null) => {
    const view = { ...game, id: 'game', step, seats: [1, 2], last } as unknown as GameView
    playback.show(view, last !== null)
  }
  show(null)
  function roll(hold: number[], faces: number[], afterMs = BOT_PACE_MS) {
    vi.advanceTimersByTime(afterMs)
    const played = play(PRESETS.classic, game, { type: 'roll', hold }, () => faces)
    if (!played.ok) throw new Error('The rules refuse this roll.')
    game = played.game
    show({ ...played.outcome, by, step: ++step })
  }
  return { playback, roll }
}

test.each([
  ['scores', [5, 2]],
  ['busts', [3, 2]],
])('with much at stake, a throw that %s lands late, and tells nothing before', (_, faces) => {
  const { playback, roll } = table('person')
  roll([], [1, 1, 1, 2, 3])
  expect(playback.frame?.tempo).toBe('full')
  roll([0, 1, 2], faces)
  const tell = vi.fn()
  playback.whenLanded(tell)
  vi.advanceTimersByTime(THROW_MS.late - 1)
  expect([playback.phase, tell.mock.calls.length]).toEqual(['tumble', 0])
  vi.advanceTimersByTime(1)
  expect(tell).toHaveBeenCalledOnce()
})

test('dice land on a page that is not being drawn', () => {
  const { playback, roll } = table('person')
  vi.spyOn(globalThis, 'requestAnimationFrame').mockReturnValueOnce(0)
  roll([], [1, 2, 3, 4, 6])
  vi.advanceTimersByTime(THROW_MS.full)
  expect(playback.phase).toBe('tumble')
  vi.runOnlyPendingTimers()
  expect(playback.phase).toBe('rest')
})

test('a double tap lands a bust, and only a later tap sweeps it away', () => {
  const { playback, roll } = table('person')
  roll([], [2, 2, 3, 4, 6])
  playback.skip()
  vi.advanceTimersByTime(200)
  playback.skip()
  expect(playback.showsEndedTurn).toBe(true)
  vi.advanceTimersByTime(200)
  playback.skip()
  expect(playback.showsEndedTurn).toBe(false)
})

test('a skipped turn jumps to its result, and the next one is thrown again', () => {
  const { playback, roll } = table('bot')
  roll([], [1, 1, 1, 2, 3])
  expect([playback.phase, playback.frame?.tempo]).toEqual(['tumble', 'brisk'])
  playback.hurry()
  expect(playback.phase).toBe('rest')
  roll([0, 1, 2], [3, 2])
  expect([playback.phase, playback.frame?.moment]).toEqual(['moment', 'bust'])
  roll([], [1, 2, 2, 3, 3], 2 * BOT_PACE_MS)
  expect(playback.phase).toBe('tumble')
})

test('a turn that another device skipped jumps too', () => {
  const { playback, roll } = table('bot')
  roll([], [1, 1, 1, 2, 3])
  roll([0, 1, 2], [3, 2], 10)
  expect([playback.phase, playback.frame?.moment]).toEqual(['moment', 'bust'])
})
