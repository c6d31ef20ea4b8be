import { expect, test } from 'vitest'
import {
  choicesOf,
  facesAt,
  isBustBlank,
  newGame,
  play,
  positionAfter,
  PRESET_NAMES,
  PRESETS,
  scorePad,
  throwerOf,
  type PadEntry,
  type RuleSet,
} from '../src/index.ts'

const VARIANTS: [string, RuleSet][] = [
  ...PRESET_NAMES.map((name): [string, RuleSet] => [name, PRESETS[name]]),
  ['adding to sets', { ...PRESETS.greed, addToSets: true, fiveOfAKindWins: true }],
]

test.each(VARIANTS)('under %s, the kept dice alone give the game that play gives', (_, preset) => {
  const rules = { ...preset, target: 3000 }
  for (let seed = 10; seed < 16; seed++) {
    const thrower = throwerOf(String(seed).repeat(32), [])
    const entries: PadEntry[] = []
    let game = newGame(3, seed % 3)
    let turn = { takeOver: false, kept: [] as number[][] }
    for (let step = seed; !game.over; step++) {
      const choices = choicesOf(rules, game)
      const { hold, bank, takeOver } = choices[step % 3 ? 0 : choices.length - 1]
      const type = typeof bank === 'number' && step % 4 > 0 ? 'bank' : 'roll'
      const played = play(rules, game, { type, hold, takeOver }, thrower)
      if (!played.ok) throw new Error(played.code)
      const { player, turnEnded, bust, blank, thrown, winningThrow } = played.outcome
      turn.takeOver ||= takeOver === true
      if (hold.length > 0) turn.kept.push(facesAt(game.dice, hold))
      if (winningThrow) turn.kept.push(thrown)
      if (bust) {
        const before = scorePad(rules, { players: 3, starter: seed % 3 }, entries).game
        const position = positionAfter(rules, before, turn)
        expect([null, blank ?? false]).toContain(position ? isBustBlank(rules, position) : 'none')
      }
      game = played.game
      if (!turnEnded) continue
      entries.push({ ...turn, player, ...(bust ? { type: 'bust', blank } : { type: 'bank' }) })
      turn = { takeOver: false, kept: [] }
    }
    const { scores, winner, over, closer } = game
    const pad = scorePad(rules, { players: 3, starter: seed % 3 }, entries)
    expect(pad.game).toMatchObject({ scores, winner, over, closer })
  }
})

/** Two players in turn. A number is typed points, and 0 a bust. */
function scored(rules: RuleSet, turns: (number | object)[]) {
  const entries = turns.map((turn, at) => {
    const typed = turn === 0 ? { type: 'bust', kept: [] } : { type: 'points', points: turn }
    return { ...(typeof turn === 'number' ? typed : turn), player: at % 2 } as PadEntry
  })
  const { game, lines } = scorePad(rules, { players: 2, starter: 0 }, entries)
  return { ...game, lines: lines.map(({ fault, points }) => fault ?? points) }
}

test('a correction carries through the opening and the penalties of later turns', () => {
  expect(scored(PRESETS.tenk, [500, 0, 200]).lines).toEqual([500, 0, 200])
  expect(scored(PRESETS.tenk, [0, 0, 200]).lines).toEqual([0, 0, 'below_opening'])
  expect(scored(PRESETS.zilch, [600, 0, 0, 0, 0, 0, 0]).scores).toEqual([100, 0])
  expect(scored(PRESETS.zilch, [600, 0, 0, 0, 300, 0, 0]).scores).toEqual([900, 0])
})

test('turns after an end that a correction brought are skipped, and stay written', () => {
  const early = scored(PRESETS.farkle, [10_000, 500, 300, 20_000])
  expect(early).toMatchObject({ winner: 0, lines: [10_000, 500, 'skipped', 'skipped'] })
  expect(scored(PRESETS.farkle, [1000, 500, 300, 20_000])).toMatchObject({ over: false, closer: 1 })
})

test('a turn that no longer fits says why', () => {
  const three = { type: 'bank', kept: [[4, 4, 4]] }
  const taken = { type: 'bank', takeOver: true, kept: [[1]] }
  expect(scored(PRESETS.greed, [500, 500, three, taken]).lines.slice(2)).toEqual([400, 500])
  expect(scored(PRESETS.greed, [500, 500, 0, taken]).lines[3]).toBe('no_offer')
  expect(scored(PRESETS.dixMille, [9600, 0, three]).winner).toBe(0)
  expect(scored(PRESETS.dixMille, [9700, 0, three, 0, 350]).lines).toEqual([
    ...[9700, 0, 'overshot', 0, 'overshot'],
  ])
  const tooMany = { type: 'bank', kept: [[1], [6, 6, 6, 6, 6]] }
  expect(scored(PRESETS.classic, [tooMany]).lines).toEqual(['illegal_hold'])
})
