import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  bankVerdict,
  commitmentOf,
  EXTRA_OF_A_KIND,
  lastTurnsAfter,
  legalHolds,
  newGame,
  play,
  POINT_RANGES,
  PRESETS,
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
} from '../src/index.ts'

const MOST_MOVES = 50_000
const FLAGS = ['stopBelowOpening', 'fiveOfAKindWins', 'mustRollHotDice', 'finalRound']

/** Each field's values, at the ends of its range. */
const OPTIONS = Object.entries({
  ...POINT_RANGES,
  ...Object.fromEntries(FLAGS.map((flag) => [flag, [false, true]])),
  dice: [5, 6],
  tripleOnes: [300, 1000],
  extraOfAKind: EXTRA_OF_A_KIND,
})

const anyRules = fc.record({
  ...Object.fromEntries(OPTIONS.map(([field, values]) => [field, fc.constantFrom(...values)])),
  ...Object.fromEntries(
    Object.entries({ ...POINT_RANGES, target: [1000, 4000] }).map(([field, [min, max]]) => [
      field,
      fc.integer({ min: min / 50, max: max / 50 }).map((steps) => steps * 50),
    ]),
  ),
})

/** Banks what counts and else throws, with a hold and the odd interruption drawn from `draws`. */
function choices(rules: RuleSet, game: Game, draw: number, interrupt: boolean): Action[] {
  const holds = game.dice.length === 0 ? [{ hold: [] }] : legalHolds(rules, game.dice, game.waiting)
  expect(holds.length, 'there is always a legal move').toBeGreaterThan(0)
  const { hold } = holds[draw % 4 === 0 ? (draw >> 2) % holds.length : 0]
  const moves: Action[] = [{ type: 'roll', hold }]
  if (
    draw % 3 > 0 &&
    (game.scores[game.turn] > 0 || game.hand >= rules.opening || draw % 50 === 1)
  ) {
    moves.unshift({ type: 'bank', hold })
  }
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

test('a whole game ends under every pair of rule options', () => {
  let seed = 0
  for (const [index, [field, values]] of OPTIONS.entries()) {
    for (const [other, otherValues] of OPTIONS.slice(index + 1)) {
      for (const pair of values.flatMap((a) =>
        otherValues.map((b) => ({ [field]: a, [other]: b })),
      )) {
        const rules = ruleSetSchema.parse({ ...PRESETS.farkle, target: 3000, ...pair })
        expect(playWhole(rules, 2, seed++, false), JSON.stringify(pair)).toMatchObject({
          over: true,
        })
      }
    }
  }
})

test('under any rules, with people coming and going, a game ends and its record adds up', () => {
  const game = fc.tuple(anyRules, fc.integer({ min: 1, max: 10 }), fc.nat(1e9))
  const property = fc.property(game, ([rules, players, seed]) => {
    const record = playWhole(ruleSetSchema.parse(rules), players, seed, true)
    expect(record.over).toBe(true)
    const banked = (player: number) =>
      record.moves
        .filter((move) => move.player === player && move.points > 0)
        .map((it) => it.points)
    record.scores.forEach((score, player) => {
      expect(banked(player).reduce((sum, points) => sum + points, 0)).toBe(score)
      expect(banked(player)[0] ?? Infinity).toBeGreaterThanOrEqual(rules.opening)
      expect(Math.min(...banked(player))).toBeGreaterThanOrEqual(rules.minimumBank)
    })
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
    const rules = { ...PRESETS.farkle, target: 1500, finalRound: seed % 5 > 0 }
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
