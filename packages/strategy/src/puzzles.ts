import { positionOf, type Habit, type Puzzle } from '@tenk/protocol'
import {
  bankVerdict,
  choicesOf,
  newGame,
  play,
  type Choice,
  type Game,
  type RuleSet,
} from '@tenk/rules'
import { advise } from './advise.ts'
import { chooseMove } from './bots.ts'
import { habitOf } from './habit.ts'
import { planFor, rankChoices, type Ranked } from './ranking.ts'
import { randomThrower, seededRandom } from './simulate.ts'
import type { Solution } from './solution.ts'
import { standingOf } from './standing.ts'
import { pointsPlan } from './turn-points.ts'
import { payoffsOf } from './win-chances.ts'

interface Level {
  /** Whose choice tempts: a casual player's, that of one who plays for points alone, or a habit's. */
  tempts: 'casual' | 'points' | Habit
  /** Whether the answer keeps other dice than the casual player does. */
  otherDice?: boolean
  /** The win chance that the tempting choice gives away, from and to. */
  cost: [number, number]
}

/** Roll or bank; which dice to keep; the scores change the answer; and they only just do. */
const LEVELS: Level[] = [
  { tempts: 'casual', otherDice: false, cost: [0.008, 1] },
  { tempts: 'casual', otherDice: true, cost: [0.005, 1] },
  { tempts: 'points', cost: [0.012, 1] },
  { tempts: 'points', cost: [0.005, 0.012] },
]

/** A habit's mistake is clear, but not so large that nobody would make it. */
const HABIT_COST: Level['cost'] = [0.003, 0.025]

/** No wrong answer may cost less than this, so that none is wrong by a hair. */
const LEAST_COST = 0.002
/** One level is searched for this many moves, or until this many positions have been weighed. */
const [MOST_MOVES, MOST_WEIGHED] = [20_000, 600]
/** The share of positions that is looked at, so that puzzles come from all through a game. */
const LOOKED_AT = 0.25
/** Points show a casual choice to be worth a look if it gives away this many steps. */
const LEAST_STEPS = 0.5
/**
 * The scores rarely change an answer until the leader has this share of the target. From there on
 * the estimate can be wrong, so puzzles need a solution.
 */
const LATE = 0.5

/** The positions of one game after another, between a casual player and a steady one. */
function* positionsOf(rules: RuleSet, random: () => number): Generator<Game> {
  const thrower = randomThrower(random)
  let game = newGame(2)
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    if (random() < LOOKED_AT && (game.dice.length > 0 || game.offer)) yield game
    const move = chooseMove(game.turn === 0 ? 'easy' : 'steady', rules, game, null, random)
    const played = play(rules, game, move, thrower)
    game = played.ok && !played.game.over ? played.game : newGame(2, Number(random() < 0.5))
  }
}

const isSame = (a: Ranked, b: Ranked) => a.choice === b.choice && a.then === b.then

/** Nobody is tempted to keep a 5 in place of a 1, or to stop for no points. */
function habitsChoice(byPoints: Ranked[], most: Ranked, habit: Habit): Ranked | undefined {
  const isTempting = ({ then, choice }: Ranked) =>
    then === most.then
      ? choice.hold.length !== most.choice.hold.length
      : then === 'roll' || choice.bank !== 0
  return byPoints.slice(1).find((each) => isTempting(each) && habitOf(most, each) === habit)
}

/** The choice that tempts and the one that makes most points, if the position is worth weighing. */
function guessesAt(rules: RuleSet, game: Game, choices: Choice[], level: Level, luck: number) {
  const byPoints = rankChoices(rules, pointsPlan(rules, standingOf(rules, game), choices), choices)
  const [most] = byPoints
  if (!most || byPoints.length < 2) return null
  if (level.tempts === 'points') return { tempting: most, most }
  if (level.tempts !== 'casual') {
    const tempting = habitsChoice(byPoints, most, level.tempts)
    return tempting && most.worth - tempting.worth >= LEAST_STEPS ? { tempting, most } : null
  }
  const { type, hold, takeOver } = chooseMove('easy', rules, game, null, () => luck)
  const casual = byPoints.find(
    ({ choice, then }) =>
      then === type && choice.hold.join() === hold.join() && choice.takeOver === takeOver,
  )
  if (!casual || most.worth - casual.worth < LEAST_STEPS) return null
  return level.otherDice === (most.choice !== casual.choice) ? { tempting: casual, most } : null
}

function isFitFor(level: Level, rules: RuleSet, game: Game, solution: Solution | null): boolean {
  const isLate = Math.max(...game.scores) >= LATE * rules.target
  return isLate ? solution !== null : level.tempts !== 'points'
}

/** The Bank button says when it wins or loses the game, which would give the answer away. */
function isGivenAway(rules: RuleSet, game: Game, { choice: { bank }, then }: Ranked): boolean {
  return then === 'bank' && typeof bank === 'number' && bankVerdict(rules, game, [], bank) !== null
}

function search(rules: RuleSet, level: Level, solution: Solution | null, random: () => number) {
  let weighed = 0
  for (const game of positionsOf(rules, random)) {
    if (!isFitFor(level, rules, game, solution)) continue
    const choices = choicesOf(rules, game)
    const guesses = guessesAt(rules, game, choices, level, random())
    if (!guesses || isGivenAway(rules, game, guesses.tempting)) continue
    if (++weighed > MOST_WEIGHED) break

    const payoffs = payoffsOf(rules, standingOf(rules, game), solution)
    const ranked = rankChoices(rules, planFor(rules, payoffs, choices), choices)
    const [best, second] = ranked
    if (!best || !second || best.worth - second.worth < LEAST_COST) continue
    if (isGivenAway(rules, game, best)) continue
    // At the first levels, counting points finds the answer.
    if (level.tempts !== 'points' && !isSame(best, guesses.most)) continue
    const tempting = ranked.findIndex((each) => isSame(each, guesses.tempting))
    const cost = best.worth - (ranked[tempting] ?? best).worth
    if (cost >= level.cost[0] && cost < level.cost[1]) return { game, tempting }
  }
  return null
}

/** The levels to search, in order. A habit goes by the level that asks the same question. */
function levelsFor(wanted: number | Habit): { level: Level; number: number }[] {
  if (typeof wanted === 'string') {
    const number = wanted === 'banksEarly' || wanted === 'rollsTooLong' ? 1 : 2
    return [{ level: { tempts: wanted, cost: HABIT_COST }, number }]
  }
  return LEVELS.map((level, at) => ({ level, number: at + 1 })).sort(
    (a, b) => Math.abs(a.number - wanted) - Math.abs(b.number - wanted),
  )
}

/**
 * A position from a game for two in which the tempting choice is clearly wrong. Where the rules
 * give none of this level, it is of the nearest that they do give. Null if they give none at all, or
 * none for this habit.
 */
export function makePuzzle(
  rules: RuleSet,
  wanted: number | Habit,
  seed: number,
  solution: Solution | null,
): Puzzle | null {
  const random = seededRandom(seed)
  for (const { level, number } of levelsFor(wanted)) {
    if (!solution && level.tempts === 'points') continue
    const found = search(rules, level, solution, random)
    if (!found) continue
    const position = positionOf(rules, found.game, [])
    const advice = advise({ ...position, rules }, solution)
    return { level: number, position, advice, tempting: found.tempting }
  }
  return null
}
