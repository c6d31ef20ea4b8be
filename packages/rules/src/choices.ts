import type { RuleSet } from './rule-fields.ts'
import { chanceOfThrow, distinctPicks, isWinningThrow } from './throws.ts'
import { judgeBank, judgeHold, scoreOf, type BankRefusal, type Held, type Turn } from './turn.ts'

/** A legal hold, and all that the mover may do with it. */
export interface Choice extends Held {
  /** Positions, ascending. Empty for a turn's first throw. */
  hold: number[]
  /** What the held dice are worth. */
  points: number
  /** Whether the mover may throw on from here. No rule so far forbids it. */
  mayRoll: boolean
  /** What a bank adds to the score (0 for stopping short of the opening), or why it is refused. */
  bank: number | BankRefusal
  /** This first throw takes the offer, whose hand is then at stake. */
  takeOver?: true
}

const firstThrow = (hand: number, diceLeft: number): Choice => ({
  hold: [],
  points: 0,
  hand,
  diceLeft,
  mayRoll: true,
  bank: 'must_roll',
})

/** Taking the offer, or null if there is none. */
export function takeOverChoice(rules: RuleSet, { offer }: Turn): Choice | null {
  return offer ? { ...firstThrow(offer.hand, offer.dice % rules.dice), takeOver: true } : null
}

/** What holding these positions allows, or null if they are no legal hold. */
export function choiceFor(rules: RuleSet, turn: Turn, hold: readonly number[]): Choice | null {
  if (turn.dice.length === 0 && hold.length === 0) return firstThrow(0, 0)
  const held = judgeHold(rules, turn, hold)
  if (!held) return null
  const bank = judgeBank(rules, scoreOf(turn), held)
  return { hold: [...hold].sort(), points: held.hand - turn.hand, ...held, mayRoll: true, bank }
}

/** The choice that a roll or a bank makes, or null if it is not legal. */
export function choiceMade(
  rules: RuleSet,
  turn: Turn,
  { hold, takeOver }: { hold: readonly number[]; takeOver?: boolean },
): Choice | null {
  if (!takeOver) return choiceFor(rules, turn, hold)
  return hold.length === 0 ? takeOverChoice(rules, turn) : null
}

/**
 * Everything that the mover may do, most points first. Holds of the same faces are listed once.
 * Before a turn's first throw, the choice is to hold nothing and roll, and then to take any offer.
 */
export function choicesOf(rules: RuleSet, turn: Turn): Choice[] {
  const picks = turn.dice.length === 0 ? [[]] : distinctPicks(turn.dice, turn.waiting)
  const choices: Choice[] = []
  for (const hold of picks) {
    const choice = choiceFor(rules, turn, hold)
    if (choice) choices.push(choice)
  }
  const taking = takeOverChoice(rules, turn)
  if (taking) choices.push(taking)
  return choices.sort((a, b) => b.points - a.points || a.hold.length - b.hold.length)
}

/** Whether the dice in play allow a hold. A throw that allows none, and does not win, is a bust. */
export function hasHold(rules: RuleSet, turn: Turn): boolean {
  // Most throws have a die that scores by itself, which spares listing every pick.
  if (turn.dice.some((_, at) => judgeHold(rules, turn, [at]))) return true
  return distinctPicks(turn.dice, turn.waiting).some((hold) => judgeHold(rules, turn, hold))
}

/** The chance that the mover's next throw busts, after a choice. */
export function bustChanceAfter(rules: RuleSet, { turn, scores }: Turn, held: Held): number {
  const { hand, set, diceLeft } = held
  return chanceOfThrow(
    diceLeft || rules.dice,
    (dice) =>
      !isWinningThrow(rules, dice) &&
      !hasHold(rules, { turn, scores, hand, set, dice, waiting: [] }),
  )
}
