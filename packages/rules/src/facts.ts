import type { Game } from './game.ts'
import type { RuleSet } from './rule-fields.ts'
import { isBust, isWinningThrow, positionsInPlay } from './throws.ts'

/** What came of a move. A fact that is false is left out, to keep pushes small. */
export interface Facts {
  /** On every roll: the positions that were thrown, ascending, as `thrown` lists their faces. */
  thrownAt?: number[]
  /** The hold used up the dice, so this roll threw them all again. */
  hotDice?: true
  /** Nothing in the throw could be held, and the hand is lost. */
  bust?: true
  /** Under `blankPenalty`: the bust was a throw of all the dice in which nothing scored. */
  blank?: true
  /** Under `exactFinish`: the bust had dice that scored, but every hold passed the target. */
  overshot?: true
  /** The throw won the game on the spot. */
  winningThrow?: true
  /** The bank took the player's score up from 0. */
  onBoard?: true
  /** The bank set off a final round, which is still to be played. */
  finalRound?: true
  /** The turn that was in play is over: the dice have passed on, or the game has ended. */
  turnEnded?: true
}

const FLAGS = [
  'hotDice',
  'bust',
  'blank',
  'overshot',
  'winningThrow',
  'onBoard',
  'finalRound',
  'turnEnded',
] as const
export const FACT_NAMES = ['thrownAt', ...FLAGS] as const

export type Findings = { thrownAt?: number[] } & { [Name in (typeof FLAGS)[number]]?: boolean }

/** Keeps the findings that are true. */
export function factsOf(findings: Findings): Facts {
  const facts: Facts = findings.thrownAt ? { thrownAt: findings.thrownAt } : {}
  for (const name of FLAGS) if (findings[name]) facts[name] = true
  return facts
}

/** What an action did. */
export interface Outcome extends Facts {
  player: number
  type: 'roll' | 'bank' | 'quit' | 'join' | 'end'
  hold: number[]
  /** The new faces, in position order. */
  thrown: number[]
  /** All faces by position, as the move left them. */
  dice: number[]
  /** What it added to the score, or minus the hand that it lost. */
  points: number
  /** The roll took an offer. */
  takeOver?: true
  /** The points that a bust took off the score. */
  penalty?: number
}

/** False for moves from before facts were stated, and for those of which no fact is true. */
export const statesFacts = (move: Facts) => FACT_NAMES.some((name) => move[name] !== undefined)

/** A bust clears `waiting`, so its dice are found by their faces among those that were not held. */
function positionsOfBust({ dice, thrown, hold }: Outcome): number[] {
  let found = 0
  return positionsInPlay(dice.length, thrown.length === dice.length ? [] : hold).filter(
    (at) => dice[at] === thrown[found] && ++found > 0,
  )
}

function findingsFor(rules: RuleSet, move: Outcome, after: Game): Findings {
  const { type, player, points, thrown } = move
  if (type === 'roll') {
    const bust = isBust(rules, thrown)
    return {
      thrownAt: bust ? positionsOfBust(move) : positionsInPlay(rules.dice, after.waiting),
      hotDice: move.hold.length > 0 && thrown.length === rules.dice,
      bust,
      winningThrow: isWinningThrow(rules, thrown),
      turnEnded: bust || after.over,
    }
  }
  if (type !== 'bank') return { turnEnded: after.over || after.dice.length < move.dice.length }
  return {
    onBoard: points > 0 && after.scores[player] === points,
    finalRound: after.closer === player && !after.over,
    turnEnded: true,
  }
}

/**
 * Adds the facts to a lone move that was stored without them, given the game as it left it. Two
 * things cannot be known from that: which of equal faces a bust threw, and whether someone who quit
 * before throwing had the turn. So the result is for showing only. For a record, use `replay`.
 */
export function withFacts<Stored extends Outcome>(
  rules: RuleSet,
  move: Stored,
  after: Game,
): Stored {
  return statesFacts(move) ? move : { ...move, ...factsOf(findingsFor(rules, move, after)) }
}
