import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  bankVerdict,
  choicesOf,
  commitmentOf,
  lastTurnsAfter,
  newGame,
  play,
  PRESETS,
  RULE_INFO,
  ruleSetSchema,
  throwerOf,
  replay,
  verifyRecord,
  withFacts,
  type Action,
  type Game,
  type GameRecord,
  type Move,
  type RuleSet,
} from '../../src/index.ts'

const MOST_MOVES = 50_000

/** Each field's values, at the ends of its range. */
const OPTIONS = Object.entries(RULE_INFO).map(([field, info]) => {
  if (info.kind === 'flag') return [field, [false, true]] as const
  return [field, info.kind === 'points' ? info.range : info.options] as const
})

/** A short target, and penalties that a careless player can still outrun. */
const RANGES = {
  ...Object.fromEntries(
    Object.entries(RULE_INFO).flatMap(([field, info]) =>
      info.kind === 'points' ? [[field, info.range]] : [],
    ),
  ),
  target: [1000, 4000],
  bustPenalty: [0, 200],
  blankPenalty: [0, 200],
}

const anyRules = fc.record({
  ...Object.fromEntries(OPTIONS.map(([field, values]) => [field, fc.constantFrom(...values)])),
  ...Object.fromEntries(
    Object.entries(RANGES).map(([field, [min, max]]) => [
      field,
      fc.integer({ min: min / 50, max: max / 50 }).map((steps) => steps * 50),
    ]),
  ),
})

/** Banks what counts and else throws, with a choice and the odd interruption taken from `draw`. */
function choices(rules: RuleSet, game: Game, draw: number, interrupt: boolean): Action[] {
  const legal = choicesOf(rules, game)
  if (legal.length === 0) throw new Error('There is no legal move.')
  const { hold, takeOver, bank } = legal[draw % 4 === 0 ? (draw >> 2) % legal.length : 0]
  const moves: Action[] = [{ type: 'roll', hold, takeOver }]
  if (draw % 3 > 0 && (bank !== 0 || draw % 50 === 1)) moves.unshift({ type: 'bank', hold })
  if (interrupt && draw % 97 === 0)
    moves.unshift({ type: 'quit', player: (draw >> 8) % game.scores.length })
  if (interrupt && draw % 89 === 0) moves.unshift({ type: 'join' })
  return moves
}

function playWhole(rules: RuleSet, players: number, seed: number, interrupt: boolean): GameRecord {
  const secret = seed.toString(16).padStart(64, '0')
  const thrower = throwerOf(secret, [])
  const moves = []
  let game = newGame(players)
  for (let draw = seed + 1; !game.over && moves.length < MOST_MOVES;) {
    draw = (draw * 48271) % 2147483647
    const before = Object.freeze(game)
    for (const action of choices(rules, game, draw, interrupt)) {
      const played = play(rules, before, action, thrower)
      if (!played.ok) continue
      moves.push({ ...played.outcome, step: moves.length + 1, by: 'person' })
      game = played.game
      break
    }
    if (game === before) throw new Error('A legal hold could not be thrown on from.')
    if (!game.over && game.out.includes(game.turn)) throw new Error("It is nobody's turn.")
  }
  expect(game.out).not.toContain(game.winner)
  const { scores, over, winner } = game
  const fairness = { commitment: commitmentOf(secret), entropy: [], secret }
  return {
    format: 1,
    id: '',
    rules,
    players: scores.map(String),
    moves,
    scores: [...scores],
    over,
    winner,
    fairness,
  }
}

test('a whole game ends, and its record verifies, under every pair of rule options', () => {
  let seed = 0
  for (const [index, [field, values]] of OPTIONS.entries()) {
    for (const [other, otherValues] of OPTIONS.slice(index + 1)) {
      for (const pair of values.flatMap((a) =>
        otherValues.map((b) => ({ [field]: a, [other]: b })),
      )) {
        const rules = ruleSetSchema.parse({ ...PRESETS.farkle, target: 3000, ...pair })
        const record = playWhole(rules, 2, seed++, false)
        expect([record.over, verifyRecord(record)], JSON.stringify(pair)).toEqual([true, []])
      }
    }
  }
})

test('under any rules, with people coming and going, a game ends and its record adds up', () => {
  const game = fc.tuple(anyRules, fc.integer({ min: 1, max: 10 }), fc.nat(1e9))
  const property = fc.property(game, ([rules, players, seed]) => {
    const record = playWhole(ruleSetSchema.parse(rules), players, seed, true)
    expect(record.over).toBe(true)
    const scores = record.scores.map(() => 0)
    for (const { player, points, penalty = 0 } of record.moves) {
      const least = Math.max(rules.minimumBank, scores[player] === 0 ? rules.opening : 0)
      scores[player] += Math.max(points, 0) - penalty
      const lands = rules.exactFinish && scores[player] === rules.target
      if (points > 0 && !lands) expect(points).toBeGreaterThanOrEqual(least)
    }
    expect(scores).toEqual(record.scores)
    expect(Math.min(...scores)).toBeGreaterThanOrEqual(0)
    if (rules.exactFinish) expect(Math.max(...scores)).toBeLessThanOrEqual(rules.target)
    expect(verifyRecord(record)).toEqual([])
  })
  fc.assert(property, { seed: 10_000, numRuns: 200 })
})

test('a record that has been tampered with does not verify', () => {
  const honest = playWhole(PRESETS.tenk, 2, 7, false)
  const kindsAfter = (change: (record: GameRecord) => unknown) => {
    const record = structuredClone(honest)
    change(record)
    return verifyRecord(record).map(({ kind }) => kind)
  }
  const firstBank = honest.moves.findIndex(({ type }) => type === 'bank')
  expect(kindsAfter(({ moves }) => (moves[0].thrown[0] = (moves[0].thrown[0] % 6) + 1))).toContain(
    'throw',
  )
  expect(kindsAfter(({ moves }) => (moves[firstBank].points += 50))).toEqual(['scoring'])
  expect(kindsAfter(({ moves }) => (moves[firstBank].hold = []))).toEqual(['illegal'])
  expect(kindsAfter(({ scores }) => (scores[1] += 50))).toEqual(['result'])
  expect(kindsAfter(({ fairness }) => (fairness.secret = 'f'.repeat(64)))).toEqual(['commitment'])
  expect(kindsAfter(({ fairness }) => (fairness.secret = null))).toEqual(['secret_missing'])
  expect(kindsAfter(({ fairness }) => fairness.entropy.push('0'.repeat(32)))).toContain('throw')
})

test('a record does not verify if a throw is a die short', () => {
  const {
    moves: [first],
    ...honest
  } = playWhole(PRESETS.tenk, 2, 7, false)
  const thrown = first.thrown.slice(0, 4)
  const short = { ...first, thrown, dice: [...thrown, 0] }
  const faults = verifyRecord({
    ...honest,
    moves: [short],
    scores: [0, 0],
    over: false,
    winner: null,
  })
  expect(faults).toEqual([{ kind: 'scoring', move: 0 }])
})

test('a record does not verify with a forged penalty or a take-over left out', () => {
  const rules = { ...PRESETS.greed, target: 10000, bustPenalty: 200, blankPenalty: 100 }
  const honest = playWhole(rules, 10, 3, false)
  for (const [field, forged] of [
    ['penalty', 50],
    ['penalty', undefined],
    ['takeOver', undefined],
  ]) {
    const move = honest.moves.findIndex((each) => each[field])
    const moves = honest.moves.with(move, { ...honest.moves[move], [field]: forged })
    expect(verifyRecord({ ...honest, moves })).toEqual([{ kind: 'scoring', move }])
  }
})

const withoutFacts = ({ step, by, player, type, hold, thrown, dice, points }: Move): Move => ({
  ...{ step, by, player, type },
  ...{ hold, thrown, dice, points },
})

test('a record verifies with all of its facts or with none, but not with forged ones', () => {
  const honest = playWhole(PRESETS.tenk, 2, 7, false)
  expect(verifyRecord({ ...honest, moves: honest.moves.map(withoutFacts) })).toEqual([])
  const bust = honest.moves.findIndex((move) => move.bust)
  const forgeries = [{ bust: undefined }, { winningThrow: true }, { thrownAt: [] }] as const
  for (const forged of forgeries) {
    const moves = honest.moves.with(bust, { ...honest.moves[bust], ...forged })
    expect(verifyRecord({ ...honest, moves })).toEqual([{ kind: 'scoring', move: bust }])
  }
})

test('the facts of a move that states none come back from a replay, or from the game after it', () => {
  for (let seed = 0; seed < 30; seed++) {
    const rules = { ...(seed % 2 ? PRESETS.farkle : PRESETS.classic), target: 3000 }
    const record = playWhole(rules, 1 + (seed % 4), seed, true)
    const { moves } = replay({ ...record, moves: record.moves.map(withoutFacts) })
    for (const [index, { move, outcome, after }] of moves.entries()) {
      const stated = record.moves[index]
      expect({ ...move, ...outcome }).toEqual(stated)
      const found = withFacts(rules, move, after)
      expect(found.thrownAt?.map((at) => move.dice[at]) ?? []).toEqual(move.thrown)
      const unknown = {
        ...(stated.bust && { thrownAt: null }),
        ...(move.type === 'quit' && move.dice.length === 0 && { turnEnded: null }),
      }
      expect({ ...found, ...unknown }).toEqual({ ...stated, ...unknown })
    }
  }
})

test('what a page says of a bank, and of the turns to come, is what the game then does', () => {
  const seen = new Set()
  for (let seed = 0; seed < 150; seed++) {
    const rules = {
      ...PRESETS.farkle,
      target: 1500,
      finalRound: seed % 5 > 0,
      equalTurns: seed % 3 === 0,
      bustPenalty: seed % 7 > 3 ? 500 : 0,
    }
    const record = playWhole(rules, 1 + (seed % 4), seed, true)
    const { moves } = replay(record)
    for (const [index, { move, before, after }] of moves.entries()) {
      if (move.type !== 'bank') continue
      const verdict = bankVerdict(rules, before, before.out, Math.max(move.points, 0))
      seen.add(verdict)
      expect(verdict === 'wins').toBe(after.winner === move.player)
      const rest = moves.slice(index + 1).map(({ outcome }) => outcome)
      if (rest.some(({ type }) => type === 'quit')) continue
      if (verdict === 'loses') expect(record.winner).not.toBe(move.player)
      const toCome = rest.filter(({ turnEnded }) => turnEnded).map(({ player }) => player)
      expect(lastTurnsAfter(rules, before, before.out)).toEqual(
        before.closer === null ? null : toCome,
      )
    }
  }
  expect(seen).toEqual(new Set(['wins', 'loses', null]))
})
