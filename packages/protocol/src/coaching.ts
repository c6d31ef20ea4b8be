// What the coach and the review share. It has no schemas, so that a page can import it cheaply.
import {
  facesAt,
  handLimit,
  hasFinalRound,
  lastTurnsAfter,
  orderOfPlay,
  positionsInPlay,
  type GameRecord,
  type RuleSet,
  type VisibleGame,
} from '@tenk/rules'
import type { Advice, AdviceRequest } from './advice.ts'

type Outlook = Pick<Advice['choices'][number], 'winChance' | 'expectedTurns'>

/** Puzzles get harder from level 1 to this. */
export const PUZZLE_LEVELS = 4

/** The kinds of mistake. */
export const HABITS = ['keepsTooMany', 'keepsTooFew', 'banksEarly', 'rollsTooLong'] as const
export type Habit = (typeof HABITS)[number]

/** The grades of skill, from the lowest. */
export const GRADES = ['beginner', 'casual', 'solid', 'strong', 'expert'] as const
type Grade = (typeof GRADES)[number]

/** A grade's players give away less than this. Grades are wide, since a weak rival adds up to half. */
const GRADE_BELOW = { beginner: Infinity, casual: 0.5, solid: 0.22, strong: 0.09, expert: 0.035 }

export const gradeOf = (givenAway: number): Grade =>
  GRADES.filter((grade) => givenAway < GRADE_BELOW[grade]).at(-1) ?? 'beginner'

/**
 * Whether a game counts for a player's skill, if its review is exact. One that was cut short or began
 * uneven had less to give away, and would flatter them.
 */
export function countsForSkill(record: GameRecord, player: number): boolean {
  const { players, moves, winner, headStarts } = record
  const plays = moves.filter(({ type }) => type === 'roll' || type === 'bank')
  const isWhole = winner !== null && plays.length === moves.length && !headStarts
  const own = plays.filter((move) => move.player === player)
  const unaided = own.length > 0 && own.every(({ by, advised }) => by === 'person' && !advised)
  return players.length === 2 && isWhole && unaided
}

/** How many of a person's latest games their skill rests on. */
export const SKILL_GAMES = { least: 3, most: 20 } as const

/** The least cost that counts as a mistake, in each measure. */
export const NOTICEABLE_COST = { winChance: 0.0005, expectedTurns: 0.005 } as const

/** What a choice gives away against the best one: win chance, or turns for a player alone. */
export function costOf(choice: Outlook, best: Outlook): number {
  const cost =
    best.winChance === undefined
      ? (choice.expectedTurns ?? 0) - (best.expectedTurns ?? 0)
      : best.winChance - (choice.winChance ?? 0)
  return Math.max(cost, 0)
}

/** The one judgement of a choice: the coach calls these "as good", and the review the rest mistakes. */
export function isAsGood(choice: Outlook, best: Outlook): boolean {
  const measure = best.winChance === undefined ? 'expectedTurns' : 'winChance'
  return costOf(choice, best) < NOTICEABLE_COST[measure]
}

/** All that bears on the mover's choice, beside the rules. `out` are the players who have left. */
export function positionOf(
  rules: RuleSet,
  game: VisibleGame,
  out: readonly number[],
): Omit<AdviceRequest, 'rules'> {
  const turnsLeft = lastTurnsAfter(rules, game, out)?.length
  const order = orderOfPlay(game, out)
  const { busts, set, offer, starter = 0 } = game
  // If the starter has left, each round begins with the next player who is still in.
  const [first = 0] = orderOfPlay({ ...game, turn: starter }, out)
  return {
    scores: order.map((player) => game.scores[player] ?? 0),
    hand: game.hand,
    dice: facesAt(game.dice, positionsInPlay(game.dice.length, game.waiting)),
    ...(turnsLeft !== undefined && { turnsLeft }),
    ...(busts && { busts: order.map((player) => busts[player] ?? 0) }),
    ...(rules.equalTurns && { starter: order.indexOf(first) }),
    ...(set && { set }),
    ...(offer && { offer: { hand: offer.hand, dice: offer.dice } }),
  }
}

/**
 * The question to ask the coach about a game. The holds in the answer count among the dice in play:
 * `holdOnTable` turns them back.
 */
export function adviceRequestFor(
  rules: RuleSet,
  game: VisibleGame,
  out: readonly number[],
): AdviceRequest {
  return { rules, ...positionOf(rules, game, out) }
}

/** Turns a hold among the dice in play into positions on the table. */
export function holdOnTable(game: VisibleGame, hold: readonly number[]): number[] {
  return positionsInPlay(game.dice.length, game.waiting).filter((_, at) => hold.includes(at))
}

/** Why a well-formed request cannot come up under its rules, as a sentence; null if it can. */
export function adviceProblem(
  rules: RuleSet,
  {
    scores,
    dice,
    set,
    offer,
  }: Pick<AdviceRequest, 'set' | 'offer'> & Record<'scores' | 'dice', readonly number[]>,
): string | null {
  if (set && !rules.addToSets) return 'set: these rules do not add to sets.'
  if (offer && !rules.takeOver) return 'offer: these rules have no taking over.'
  if (offer && offer.hand >= handLimit(rules, scores[0] ?? 0))
    return 'offer: it would reach the target.'
  if (set && offer) return 'set: no set passes on with an offer.'
  const count = dice.length + (set?.count ?? 0) + (offer?.dice ?? 0)
  return count > rules.dice ? `dice: these rules have only ${rules.dice} dice.` : null
}

/** A position as a game in which the mover is player 0, and only the dice in play are on the table. */
export function gameAt(rules: RuleSet, position: Omit<AdviceRequest, 'rules'>): VisibleGame {
  const { scores, hand, dice, turnsLeft, busts, set, starter, offer } = position
  const reached = scores.findIndex((score, place) => place > 0 && score >= rules.target)
  const closer = turnsLeft === undefined ? reached : (turnsLeft + 1) % scores.length
  const waiting = positionsInPlay(rules.dice, []).slice(offer?.dice)
  return {
    ...{ turn: 0, scores, hand, dice, waiting: [], busts, set, starter },
    closer: hasFinalRound(rules) && closer >= 0 ? closer : null,
    offer: offer && { ...offer, waiting },
  }
}
