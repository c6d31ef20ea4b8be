import {
  choiceFor,
  houseRuleFields,
  newGame,
  play,
  PRESETS,
  type RuleSet,
  type Turn,
} from '@tenk/rules'
import { assert, expect, test, vi } from 'vitest'
import { explainBoard } from '../src/board/explain.ts'
import { noteOnTakingOver } from '../src/board/notes.ts'
import { turnProps } from '../src/board/props.ts'
import { whyNoBank, whyNoHold } from '../src/board/wording.ts'
import { differencesOf, howToPlay, scoringRows } from '../src/rules/guide.ts'
import { withoutUnusedFields } from '../src/rules/table-rules.ts'
import { titleOf } from '../src/rules/wording.ts'
import { withMove } from '../src/session/changes.ts'
import { boardOf, sceneOf } from '../src/teaching/position-props.ts'

// The real catalogues and settings need Svelte's compiler and a browser. These are the English ones.
vi.mock('../src/i18n/catalogue.svelte.ts', async () => {
  const { formats } = await import('../src/i18n/language.ts')
  return { catalogue: (english: object) => english, locale: { format: formats('en') } }
})
vi.mock('../src/device/settings.svelte.ts', () => ({ settings: {} }))

const turnOf = (dice: number[], more: Partial<Turn> = {}): Turn => ({
  turn: 0,
  scores: [0],
  hand: 0,
  dice,
  waiting: [],
  ...more,
})

test('a die that adds nothing to three of a kind is refused for that reason', () => {
  const why = (at: number) => whyNoHold(PRESETS.dixMille, turnOf([6, 6, 6, 6, 2]), [0, 1, 2], at)
  expect(why(3)).toBe('Under these rules, another 6 adds nothing to those you keep.')
  expect(why(4)).toMatch(/^This 2 does not score/)
})

test.each<[Partial<RuleSet>, hand: number, string | null]>([
  [{ opening: 2000 }, 800, '100 more to finish'],
  [{ opening: 2000, stopBelowOpening: true }, 800, '100 more to finish'],
  [{ opening: 2000 }, 900, null],
  [{ opening: 500 }, 0, '400 more to get on the board'],
  [{ opening: 500 }, 800, null],
])('Bank, under an exact finish at 1,000 with %j and %i in hand', (changes, hand, reason) => {
  const rules = { ...PRESETS.dixMille, target: 1000, ...changes }
  const turn = turnOf([1, 2, 3, 4, 4], { hand })
  expect(whyNoBank(rules, turn, choiceFor(rules, turn, [0]))).toBe(reason)
})

test('a winning throw on a taken offer names no hand of 0', () => {
  const rules = { ...PRESETS.classic, takeOver: true }
  const offer = { hand: 1000, dice: 5, waiting: [], faces: [1, 2, 3, 4, 5] }
  const before = { ...newGame(2), scores: [800, 1000], offer }
  const played = play(rules, before, { type: 'roll', hold: [], takeOver: true }, () => [
    6, 6, 6, 6, 6,
  ])
  if (!played.ok) throw new Error(played.code)
  const scene = { rules, game: played.game, last: played.outcome, hold: [], out: [] }
  expect(noteOnTakingOver({ ...scene, nameOf: () => 'Ann' })).toBe(
    'Ann took over, and threw the winning dice.',
  )
  expect(noteOnTakingOver({ ...scene, nameOf: () => 'Player 1', isYou: () => true })).toBe(
    'You took over, and threw the winning dice.',
  )
})

test('adding to sets is explained only where it can add something', () => {
  const told = (rules: RuleSet) => howToPlay({ ...rules, addToSets: true }).join(' ')
  for (const rules of [PRESETS.tenk, PRESETS.dixMille]) {
    expect(told(rules)).toContain('within one throw only')
    expect(told(rules)).not.toContain('later throws')
  }
  for (const rules of [PRESETS.classic, { ...PRESETS.tenk, dice: 6 as const }]) {
    expect(told(rules)).toContain('later throws')
    expect(told(rules)).not.toContain('within one throw only')
  }
})

test('an optional field with no effect is neither saved nor listed', () => {
  const doubling: RuleSet = { ...PRESETS.farkle, extraOfAKind: 'double' }
  const edited = { ...doubling, fourOfAKind: 1500 }
  expect(withoutUnusedFields(edited)).toStrictEqual(doubling)
  expect(differencesOf(edited, 'farkle')).toBe(differencesOf(doubling, 'farkle'))
  expect(withoutUnusedFields({ ...PRESETS.zehntausend, finalRound: false })).not.toHaveProperty(
    'equalTurns',
  )
  expect(titleOf({ ...PRESETS.classic, threePairs: 750 }, 'classic')).toBe('Classic')
  for (const rules of Object.values(PRESETS)) expect(withoutUnusedFields(rules)).toEqual(rules)
})

test('a stand-in’s penalties are added up', () => {
  const move = { step: 1, player: 0, hold: [], thrown: [], dice: [], points: 0, penalty: 500 }
  const bust = { ...move, type: 'roll', by: 'standIn', bust: true, turnEnded: true } as const
  expect(withMove(withMove(undefined, bust), bust)).toMatchObject({ lost: 0, penalties: 1000 })
})

test('each of the two rules for a full house shows its own worth', () => {
  const rows = scoringRows({ ...PRESETS.classic, fullHouseBonus: 500, fullHouse: 1500 })
  const houses = rows.filter(({ faces }) => faces.join('') === '33322')
  expect(houses.map(({ worth }) => worth)).toEqual(['800', '1,500'])
})

test('the scoring table says what 2–6 is worth', () => {
  const straights = (rules: RuleSet) =>
    scoringRows(rules).flatMap(({ name, worth }) =>
      /straight/i.test(name) ? `${name} ${worth}` : [],
    )
  expect(straights(PRESETS.dixMille)).toEqual(['Straight: 1–5, 2–6 750'])
  expect(straights(PRESETS.tavern)).toEqual([
    'Straight 500',
    'Long straight 1,500',
    'High straight 750',
  ])
})

test('a lone position warns of a penalty without taking "You" for a name', () => {
  const game = { ...newGame(2), scores: [7550, 8950], hand: 250 }
  expect(boardOf(sceneOf(PRESETS.zilch, { ...game, dice: [1, 6], busts: [2, 0] }), '').note).toBe(
    'One more bust is the third in a row, and costs you 500.',
  )
  expect(boardOf(sceneOf(PRESETS.dixMille, { ...game, dice: [1, 5] }, [0, 1]), '').note).toBe(
    'If all the dice are thrown and none scores, it costs you 500.',
  )
})

test('the dice on offer keep their faces when someone is dealt in', () => {
  const rules = { ...PRESETS.tenk, takeOver: true, opening: 0 }
  const banker = { ...newGame(2), scores: [500, 500], dice: [4, 2, 4, 3, 4] }
  const banked = play(rules, banker, { type: 'bank', hold: [0, 2, 4] }, () => [])
  assert(banked.ok)
  const joined = play(rules, banked.game, { type: 'join' }, () => [])
  assert(joined.ok)
  const game = { ...joined.game, ...houseRuleFields(rules, joined.game) }
  const scene = { rules, game, hold: [], out: [], last: joined.outcome, nameOf: () => '' }
  const board = { turn: turnProps(rules, game), heading: { title: '', goal: '' }, caption: '' }
  const { turn } = explainBoard(board, scene)
  expect(turn.dice.map(({ face }) => face)).toEqual([4, null, 4, null, 4])
})
