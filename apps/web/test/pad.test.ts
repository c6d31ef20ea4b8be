import { adviceRequestFor } from '@tenk/protocol'
import { newGame, PRESETS, scorePad, type PadEntry, type RuleSet } from '@tenk/rules'
import { advise } from '@tenk/strategy'
import { expect, test, vi } from 'vitest'
import { gradesOf, squaresOf } from '../src/screens/daily/grades.ts'
import {
  EMPTY_DRAFT,
  isInSteps,
  readGame,
  steppedScores,
  writeGame,
  type Draft,
  type PadGame,
} from '../src/screens/pad/pad-game.ts'
import { changesBetween } from '../src/screens/pad/changes.ts'
import { clubGameOf } from '../src/screens/pad/club-game.ts'
import { draftOf, viewOf } from '../src/screens/pad/draft-view.ts'
import { typedName } from '../src/screens/pad/wording.ts'

// The real catalogues and settings need Svelte's compiler and a browser. These are the English ones.
vi.mock('../src/i18n/catalogue.svelte.ts', async () => {
  const { formats } = await import('../src/i18n/language.ts')
  return { catalogue: (english: object) => english, locale: { format: formats('en') } }
})
vi.mock('../src/device/settings.svelte.ts', () => ({ settings: {} }))

const { classic, dixMille, farkle, zehntausend } = PRESETS

function view(rules: RuleSet, score: number, draft: Partial<Draft>) {
  const game = { ...newGame(2), scores: [score, 0] }
  return viewOf(rules, game, { ...EMPTY_DRAFT, ...draft }, 'typed' in draft ? 'points' : 'dice')
}

test('typed points are read as people write them, and judged by the rules', () => {
  expect(['1.250', '1 250', '1250'].map((typed) => view(classic, 0, { typed }).bank.turn)).toEqual(
    Array(3).fill({ type: 'points', points: 1250 }),
  )
  for (const typed of ['abc', '-50', '2.5', '100000']) {
    expect(view(classic, 800, { typed })).toMatchObject({ wrong: true, bank: { enabled: false } })
  }
  expect(view(classic, 0, { typed: '300' }).bank).toMatchObject({ enabled: false, stops: true })
  expect(view(farkle, 0, { typed: '300' }).bank.turn).toBeUndefined()
  expect(view(dixMille, 9800, { typed: '300' }).note).toBe('That would pass 10,000 by 100.')
})

test('dice win, must be confirmed, and a bust asks before it takes a penalty', () => {
  expect(view(classic, 0, { faces: [2, 2, 2, 2, 2] }).bank).toMatchObject({ label: 'Win' })
  expect(view(zehntausend, 0, { faces: [6, 6, 6] }).bank.detail).toBe('Confirm with another roll')
  const asks = (score: number, draft: Partial<Draft>) => view(dixMille, score, draft).bust.asks
  expect([asks(600, {}), asks(600, { faces: [1] })]).toEqual([true, false])
  expect([asks(9950, {}), asks(9950, { faces: [1] })]).toEqual([true, false])
  expect([asks(600, { typed: '' }), asks(0, {})]).toEqual([true, false])
  expect(view(classic, 800, {}).bust.asks).toBe(false)
})

test('dice that do not score are a fault only once the throw has no more', () => {
  expect(view(classic, 0, { faces: [4, 4] }).wrong).toBe(false)
  expect(view(classic, 0, { faces: [4, 4, 2, 3, 6] }).wrong).toBe(true)
})

test('a correction says when it ends the game early, and when the game goes on', () => {
  const scored = (first: number) => {
    const turn = (points: number, at: number): PadEntry => ({
      type: 'points',
      points,
      player: at % 2,
    })
    return scorePad(classic, { players: 2, starter: 0 }, [first, 800, 100].map(turn))
  }
  const nameOf = (player: number) => (player === 0 ? 'Ana' : 'Ben')
  expect(changesBetween(scored(1000), scored(10_000), 0, nameOf)).toEqual([
    'Ana, turn 1: was 1,000, now 10,000.',
    'Ana has 10,000 instead of 1,100.',
    'Ben has 0 instead of 800.',
    'Ana has won.',
    '2 later turns will not count.',
  ])
  expect(changesBetween(scored(10_000), scored(1000), 0, nameOf).slice(-2)).toEqual([
    'The game is not over after all.',
    '2 later turns will count again.',
  ])
})

test('the correction of typed points starts empty', () => {
  expect(draftOf(classic, newGame(2), { type: 'points', points: 50 })).toEqual(EMPTY_DRAFT)
})

test('advice on typed scores knows which bank wins a final round', () => {
  const final = { ...newGame(2), turn: 1, closer: 0, dice: [1, 1, 1, 1, 2, 3] }
  const causeAt = (scores: number[]) => {
    const game = { ...final, scores: steppedScores({ ...final, scores }) }
    return advise({ ...adviceRequestFor(farkle, game, []), rules: farkle }, null).reasons?.[0]
      ?.cause
  }
  expect(causeAt([10_010, 9025])).toBe('wins')
  expect(causeAt([10_025, 9025])).not.toBe('wins')
  expect(causeAt([10_040, 9025])).not.toBe('wins')
})

test('before a final round, typed scores are rounded down, and known to be', () => {
  const game = { ...newGame(3), scores: [9025, 9950, 0] }
  expect(steppedScores(game)).toEqual([9000, 9950, 0])
  expect(steppedScores({ ...game, closer: 1 })[2]).toBe(0)
  expect([isInSteps(game), isInSteps({ ...game, out: [0] })]).toEqual([false, true])
})

test('a club is told who left the game', () => {
  const entries: PadEntry[] = [
    { type: 'quit', player: 1 },
    { type: 'points', player: 0, points: 10_000 },
  ]
  const kept: PadGame = {
    ...{ id: 'a', playedAt: 1, names: ['Ana', 'Ben', 'Cy'], players: 3, starter: 0, entries },
    ...{
      choice: { preset: 'classic', rules: classic },
      draft: EMPTY_DRAFT,
      mode: 'points',
      undo: [],
    },
  }
  const { players } = clubGameOf({ ...scorePad(classic, kept, entries), kept }, 0, [])
  expect(players.map(({ quit }) => quit)).toEqual([false, true, false])
})

test('a name that was left empty is offered as empty again', () => {
  expect(['Ana', 'Player 2'].map(typedName)).toEqual(['Ana', ''])
})

test('a stored game opens whole, and damage to it is no crash', () => {
  const game = {
    ...{ id: 'a', playedAt: 1, names: ['Ana'], players: 1, starter: 0, mode: 'points' as const },
    choice: { preset: 'farkle' as const, rules: { ...farkle, target: 5000 }, name: 'Ours' },
    entries: [{ type: 'bank' as const, player: 0, kept: [[1, 1, 1]] }],
    draft: { ...EMPTY_DRAFT, faces: [5] },
    undo: [{ draft: EMPTY_DRAFT, at: 0 }],
  }
  const stored = JSON.parse(JSON.stringify(writeGame(game)))
  expect(readGame(stored)).toEqual(game)
  expect(readGame({ ...stored, draft: 7, undo: [null] })).toEqual({
    ...game,
    draft: EMPTY_DRAFT,
    undo: [],
  })
  const bare = { ...stored, draft: undefined, undo: undefined, mode: undefined, club: 7 }
  expect(readGame(JSON.parse(JSON.stringify(bare)))?.entries).toEqual(game.entries)
  const draft = { takeOver: true, kept: [[1, 5]], faces: [2], typed: '' }
  const club = { code: 'ABCDEF', name: 'Sundays', sure: true }
  expect(readGame({ ...stored, draft, club })).toEqual({ ...game, draft, club })
  const damaged = [null, 'a', { ...stored, entries: [{ type: 'bank' }] }, { ...stored, players: 0 }]
  expect(damaged.map(readGame)).toEqual([null, null, null, null])
})

test('a daily turn is graded by what all its choices cost', () => {
  const mistakes = [
    [2, 0.02],
    [3, 0.06],
    [3, 0.06],
  ].map(([turn, cost]) => ({ turn, cost }))
  expect(squaresOf(gradesOf(4, mistakes as never))).toBe('🟩🟨🟥🟩')
})
