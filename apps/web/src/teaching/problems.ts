import {
  choicesOf,
  distinctThrows,
  hasFinalRound,
  isWinningThrow,
  POINT_STEP,
  type Held,
  type RuleSet,
} from '@tenk/rules'
import { adviceProblem, gameAt } from '@tenk/protocol'
import type { Position } from './position-link.ts'

/** Why a position has no choice to rank. */
export type Problem =
  | { kind: 'notPoints' | 'notSteps' | 'noThrow' | 'bust' | 'winningThrow' | 'otherRules' }
  | { kind: 'noOffer' }
  | { kind: 'tooManyDice' | 'over' | 'pastTarget'; figure: number }
  | { kind: 'hand' | 'handWithSet'; hand: number; dice: number; nearest: number[] }

/** The most that the server takes. */
const MOST_POINTS = 1_000_000
/** Past this, so many runs of hot dice lead to a hand that it is taken on trust. */
const HANDS_CHECKED = 6000

type Leftover = Pick<Held, 'diceLeft' | 'set'>

const knownHands = new WeakMap<RuleSet, Held[]>()

/** Every hand that a turn can have before a throw, with the dice and the set that it leaves. */
function reachableHands(rules: RuleSet): Held[] {
  const known = knownHands.get(rules)
  if (known) return known
  const keyOf = ({ diceLeft, set }: Leftover, hand = 0) =>
    [diceLeft, set?.face, set?.count, hand].join()
  const holdsAfter = new Map<string, Held[]>()
  function holdsFrom(from: Leftover): Held[] {
    const turn = { turn: 0, scores: [0], hand: 0, waiting: [], set: from.set }
    const all = distinctThrows(from.diceLeft || rules.dice)
      .filter(({ faces }) => !isWinningThrow(rules, faces))
      .flatMap(({ faces }) => choicesOf(rules, { ...turn, dice: faces }))
    return [...new Map(all.map((held) => [keyOf(held, held.hand), held])).values()]
  }

  const reached = new Map<string, Held>([['', { hand: 0, diceLeft: 0 }]])
  function reach(next: Held) {
    const key = keyOf(next, next.hand)
    if (next.hand <= HANDS_CHECKED && !reached.has(key)) reached.set(key, next)
  }
  for (const from of reached.values()) {
    // A hand is taken over without its set.
    if (rules.takeOver) reach({ hand: from.hand, diceLeft: from.diceLeft })
    const holds = holdsAfter.get(keyOf(from)) ?? holdsFrom(from)
    holdsAfter.set(keyOf(from), holds)
    for (const { hand: points, diceLeft, set } of holds) {
      reach({ hand: from.hand + points, diceLeft, set })
    }
  }
  const hands = [...reached.values()]
  knownHands.set(rules, hands)
  return hands
}

function problemWithHand(
  rules: RuleSet,
  hand: number,
  dice: number,
  set?: Position['set'],
): Problem | null {
  const hands = reachableHands(rules)
    .filter(({ diceLeft }) => (diceLeft || rules.dice) === dice)
    .filter((held) => !set || (held.set?.face === set.face && held.set.count === set.count))
    .map((held) => held.hand)
    .sort((a, b) => a - b)
  if (hand > HANDS_CHECKED || hands.includes(hand)) return null
  if (hands.length === 0) return { kind: 'otherRules' }
  const around = [hands.filter((each) => each < hand).at(-1), hands.find((each) => each > hand)]
  const nearest = around.filter((each) => each !== undefined)
  return { kind: set ? 'handWithSet' : 'hand', hand, dice, nearest }
}

/** Whether the scores show a game that ended before this turn. */
function isOver(rules: RuleSet, { scores, starter = 0, turnsLeft }: Position): boolean {
  const closer = scores.findIndex((score) => score >= rules.target)
  if (closer < 0) return false
  if (closer === 0 || !hasFinalRound(rules)) return true
  // Under equal turns, the mover has a last turn only if it comes later in the closer's round.
  return rules.equalTurns === true && turnsLeft === undefined && (starter === 0 || starter > closer)
}

export function problemWith(rules: RuleSet, position: Position): Problem | null {
  const { scores, hand, dice, set, offer } = position
  const points = [...scores, hand, offer?.hand ?? 0]
  if (!points.every((each) => each >= 0 && each <= MOST_POINTS)) return { kind: 'notPoints' }
  if (points.some((each) => each % POINT_STEP !== 0)) return { kind: 'notSteps' }
  if (isOver(rules, position)) return { kind: 'over', figure: rules.target }

  if (rules.exactFinish && (scores[0] ?? 0) + hand > rules.target) {
    return { kind: 'pastTarget', figure: rules.target }
  }
  if (dice.length > rules.dice) return { kind: 'tooManyDice', figure: rules.dice }
  const isOdd = offer
    ? hand + dice.length > 0 || offer.dice < 1 || offer.hand === 0
    : set && (set.count < 3 || set.count > 5)
  if (isOdd || adviceProblem(rules, position)) return { kind: 'otherRules' }
  if (offer && scores[0] === 0) return { kind: 'noOffer' }
  if (offer) return problemWithHand(rules, offer.hand, offer.dice)
  if (dice.length === 0) return { kind: 'noThrow' }

  const problem = problemWithHand(rules, hand, dice.length, set)
  if (problem) return problem
  if (isWinningThrow(rules, dice)) return { kind: 'winningThrow' }
  return choicesOf(rules, gameAt(rules, position)).length === 0 ? { kind: 'bust' } : null
}
