import { PRESET_NAMES, PRESETS, type PresetName } from '@tenk/rules'
import { chooseMove, seededRandom, simulate } from '@tenk/strategy'
import { expect, test } from 'vitest'
import { analysisLink, positionIn, studyInHash } from '../../src/teaching/position-link.ts'
import { problemWith } from '../../src/teaching/problems.ts'

test.each(PRESET_NAMES)(
  'every position of a game is possible, and survives its link: %s',
  (preset) => {
    const rules = {
      ...PRESETS[preset],
      target: 3000,
      addToSets: preset === 'tavern' || preset === 'greed',
    }
    const random = seededRandom(3)
    let seen = 0
    for (const players of [1, 2, 3]) {
      simulate({
        rules,
        players,
        random,
        act(game) {
          if (game.dice.length > 0 || game.offer) {
            const { position } = positionIn(rules, preset, game, [])
            const link = analysisLink({ rules, preset, position })
            const opened = studyInHash(link.slice(link.indexOf('#')))
            const { busts, starter } = position
            // What is 0 throughout is left out of a link.
            expect(opened?.position).toEqual({
              ...position,
              busts: busts?.some(Boolean) ? busts : undefined,
              starter: starter || undefined,
            })
            expect(opened && problemWith(opened.rules, opened.position), link).toBeNull()
            seen++
          }
          return chooseMove('easy', rules, game, null, random)
        },
      })
    }
    expect(seen).toBeGreaterThan(20)
  },
)

test.each<[PresetName, object, object]>([
  ['classic', { hand: NaN }, { kind: 'notPoints' }],
  ['classic', { scores: [1020, 0] }, { kind: 'notSteps' }],
  ['classic', { scores: [0, 10_000] }, { kind: 'over', figure: 10_000 }],
  ['zehntausend', { scores: [0, 10_000] }, { kind: 'over', figure: 10_000 }],
  ['dixMille', { scores: [9950, 0] }, { kind: 'pastTarget', figure: 10_000 }],
  ['classic', { dice: [1, 1, 2, 2, 3, 3] }, { kind: 'tooManyDice', figure: 5 }],
  ['classic', { hand: 0 }, { kind: 'hand', hand: 0, dice: 4, nearest: [50] }],
  ['classic', { set: { face: 2, count: 3 } }, { kind: 'otherRules' }],
  [
    'greed',
    { scores: [0, 1000], hand: 0, dice: [], offer: { hand: 800, dice: 2 } },
    { kind: 'noOffer' },
  ],
  ['classic', { dice: [] }, { kind: 'noThrow' }],
  ['classic', { dice: [2, 3, 4, 6] }, { kind: 'bust' }],
  ['classic', { hand: 0, dice: [2, 2, 2, 2, 2] }, { kind: 'winningThrow' }],
])('under %s, %j has no choices, and the problem is named', (preset, changes, problem) => {
  const position = { scores: [0, 0], hand: 100, dice: [1, 2, 3, 4], ...changes }
  expect(problemWith(PRESETS[preset], position)).toEqual(problem)
})

test('a head start below the opening can be studied', () => {
  expect(
    problemWith(PRESETS.classic, { scores: [200, 0], hand: 100, dice: [1, 2, 3, 4] }),
  ).toBeNull()
})

test('a hand must hold the set that waits', () => {
  const rules = { ...PRESETS.farkle, addToSets: true }
  const position = { scores: [1000, 1000], dice: [6, 2, 3], set: { face: 6, count: 3 } }
  expect(problemWith(rules, { ...position, hand: 150 })).toEqual({
    kind: 'handWithSet',
    hand: 150,
    dice: 3,
    nearest: [600],
  })
  expect(problemWith(rules, { ...position, hand: 600 })).toBeNull()
})

test.each([
  '#scores=0-0&hand=0&throw=1-2-3-4-4',
  '#scores=0-0&hand=0&throw=1-2-3-4-7&preset=classic',
  '#scores=0-x&hand=0&throw=1&preset=classic',
  '#hand=0&throw=1&preset=classic',
  '#scores=0&throw=1&target=5&preset=classic',
])('a damaged link gives no position: %s', (hash) => {
  expect(studyInHash(hash)).toBeNull()
})
