// A turn with real dice, of which only the kept dice or the points are known.
import { choiceFor, hasHold, takeOverChoice, type Choice } from './choices.ts'
import { withoutHand, type Game } from './game.ts'
import type { RuleSet } from './rule-fields.ts'
import { chanceOfThrow, isBust } from './throws.ts'
import { handLimit, judgeBank, scoreOf, type BankRefusal } from './turn.ts'

export interface KeptDice {
  /** The turn began by taking the offer. */
  takeOver?: boolean
  /** The faces that were kept from each throw. */
  kept: readonly (readonly number[])[]
}

/** The face of a die that was thrown and not kept. */
const UNKNOWN = 0

const unknownDice = (count: number) => Array<number>(count).fill(UNKNOWN)

/** A position with these faces among its dice in play, and the hold that keeps them. */
export function keeping(position: Game, faces: readonly number[]): { game: Game; hold: number[] } {
  const dice = position.dice.map((_, at) => faces[at] ?? UNKNOWN)
  return { game: { ...position, dice }, hold: faces.map((_, at) => at) }
}

/** What keeping these faces allows, or null if they are no legal hold. */
export function choiceKeeping(rules: RuleSet, position: Game, faces: readonly number[]) {
  const { game, hold } = keeping(position, faces)
  return choiceFor(rules, game, hold)
}

function rollOn(rules: RuleSet, game: Game, { hand, set, diceLeft }: Choice): Game {
  return {
    ...withoutHand(game),
    hand,
    ...(set && { set }),
    dice: unknownDice(diceLeft || rules.dice),
  }
}

/**
 * The game as the throw after these lies on the table, with a die of no face for each in play. Null
 * if the rules do not allow them. `game` is at the start of a turn.
 */
export function positionAfter(rules: RuleSet, game: Game, { takeOver, kept }: KeptDice) {
  let position: Game = { ...game, dice: unknownDice(rules.dice) }
  if (takeOver) {
    const taking = takeOverChoice(rules, game)
    if (!taking) return null
    position = rollOn(rules, game, taking)
  }
  for (const faces of kept) {
    const choice = choiceKeeping(rules, position, faces)
    if (!choice?.mayRoll) return null
    position = rollOn(rules, position, choice)
  }
  return position
}

/** As `judgeBank`, for a turn of which only the points are known. */
export function judgePoints(
  rules: RuleSet,
  game: Game,
  points: number,
): number | BankRefusal | 'overshot' {
  if (points > handLimit(rules, scoreOf(game))) return 'overshot'
  return judgeBank(rules, scoreOf(game), { hand: points, diceLeft: 1 })
}

/** Whether a bust in this position is a blank. Null if only someone who saw the dice can say. */
export function isBustBlank(rules: RuleSet, position: Game): boolean | null {
  if (!rules.blankPenalty || position.dice.length < rules.dice) return false
  const overshoots = (dice: number[]) =>
    !isBust(rules, dice) && !hasHold(rules, { ...position, dice })
  return rules.exactFinish && chanceOfThrow(rules.dice, overshoots) > 0 ? null : true
}
