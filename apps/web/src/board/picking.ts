import {
  choiceFor,
  choicesOf,
  facesAt,
  positionsInPlay,
  type Choice,
  type RuleSet,
  type Turn,
} from '@tenk/rules'

/** Every legal hold by position, so that equal faces in different places count apart. */
function holdsIn(rules: RuleSet, turn: Turn): Choice[] {
  const subsets = positionsInPlay(turn.dice.length, turn.waiting).reduce<number[][]>(
    (found, at) => [...found, ...found.map((hold) => [...hold, at])],
    [[]],
  )
  return subsets.slice(1).flatMap((hold) => choiceFor(rules, turn, hold) ?? [])
}

const within = (part: readonly number[], whole: readonly number[]) =>
  part.every((at) => whole.includes(at))

/** The positions that are part of some legal hold. */
export function scoringPositions(rules: RuleSet, turn: Turn): number[] {
  return [...new Set(holdsIn(rules, turn).flatMap(({ hold }) => hold))]
}

/** The hold worth the most. Of equal ones it is hot dice, or else the one that leaves most to throw. */
export function allThatScore(rules: RuleSet, turn: Turn): Choice | undefined {
  const choices = choicesOf(rules, turn)
  const best = choices.filter(({ points }) => points === choices[0]?.points)
  return best.find(({ diceLeft }) => diceLeft === 0) ?? best[0]
}

/** The throw's one legal hold, or nothing held if there is a choice. */
export function onlyHold(rules: RuleSet, turn: Turn): number[] {
  const [only, other] = choicesOf(rules, turn)
  return only && !other ? only.hold : []
}

/**
 * The hold with the die `at` added, and with it the rest of a combination that only scores whole.
 * Null if that die cannot score.
 */
export function withDie(rules: RuleSet, turn: Turn, hold: number[], at: number): number[] | null {
  const wanted = [...new Set([...hold, at])]
  const options = holdsIn(rules, turn).filter((option) => within(wanted, option.hold))
  const [least] = options.sort((a, b) => a.hold.length - b.hold.length || b.hand - a.hand)
  if (!least || least.hold.length === wanted.length) return least?.hold ?? null
  // Whoever taps one of four 4s means all four, if the fourth adds anything.
  const addsOnlyTwins = ({ hold: more }: typeof least) =>
    facesAt(
      turn.dice,
      more.filter((each) => !least.hold.includes(each)),
    ).every((face) => face === turn.dice[at])
  return options
    .filter(addsOnlyTwins)
    .reduce((best, option) => (option.hand > best.hand ? option : best), least).hold
}

/**
 * As `withDie`, but the first tap on one of three 1s or 5s takes them all, as it does other sets.
 * A second tap releases just one, so every hold can still be reached.
 */
export function withSet(rules: RuleSet, turn: Turn, hold: number[], at: number): number[] | null {
  const twins = positionsInPlay(turn.dice.length, turn.waiting).filter(
    (each) => turn.dice[each] === turn.dice[at],
  )
  const isFresh = twins.length >= 3 && !twins.some((each) => hold.includes(each))
  const whole = isFresh ? choiceFor(rules, turn, [...hold, ...twins]) : null
  const least = withDie(rules, turn, hold, at)
  const addsPoints = whole && whole.points > (choiceFor(rules, turn, least ?? [])?.points ?? 0)
  return addsPoints ? whole.hold : least
}

/** The hold without the die `at`, and without whatever scored only with it. */
export function withoutDie(rules: RuleSet, turn: Turn, hold: number[], at: number): number[] {
  const kept = hold.filter((each) => each !== at)
  const options = holdsIn(rules, turn).filter((option) => within(option.hold, kept))
  return options.sort((a, b) => b.hold.length - a.hold.length || b.hand - a.hand)[0]?.hold ?? []
}
