import { isAsGood, type Advice, type Reason } from '@tenk/protocol'
import {
  bankVerdict,
  bustChanceAfter,
  choiceMade,
  isOffered,
  nextBustCost,
  type RuleSet,
  type VisibleGame,
} from '@tenk/rules'
import { expect } from 'vitest'

type Advised = Advice['choices'][number]

/** The figures of a choice, straight from the rules. */
function figuresOf(rules: RuleSet, game: VisibleGame, advised: Advised) {
  const choice = choiceMade(rules, game, advised)
  if (!choice) throw new Error('The advice holds a choice that the rules do not allow.')
  const { then, takeOver } = advised
  const dice = choice.diceLeft || rules.dice
  return then === 'bank'
    ? { then, dice, hand: choice.bank, bust: 0, mean: choice.bank }
    : { then, takeOver, dice, hand: choice.hand, bust: bustChanceAfter(rules, game, choice) }
}

/** What the sentence of each cause claims. The mover is player 0. */
function claimOf(rules: RuleSet, game: VisibleGame, reason: Reason): boolean {
  const { cause, best, other, score, lead = NaN, target } = reason
  const isFinal = (game.closer ?? null) !== null
  const riskier = best.then === 'roll' && other.then === 'bank'
  const safer = best.then === 'bank' && other.then === 'roll'
  const banked = (safer ? best : other).hand
  const unusual = other.mean >= best.mean
  const claims: Record<Reason['cause'], boolean> = {
    only: best.then === 'roll',
    same: true,
    wins: best.then === 'bank' && bankVerdict(rules, game, [], best.hand) === 'wins',
    loses: isFinal && other.then === 'bank' && score + other.hand <= lead,
    chase: isFinal && best.then === 'roll' && score + best.hand <= lead,
    points: !unusual,
    behind: unusual && riskier && score + other.hand < lead,
    ahead: unusual && safer && score + best.hand > lead,
    lead:
      unusual &&
      riskier &&
      score + other.hand >= target &&
      bankVerdict(rules, game, [], other.hand) === null,
    threat: unusual && riskier && !isFinal && lead < target && score + other.hand < target,
    finish: unusual && (safer || riskier) && score + banked < target && !rules.exactFinish,
    exact: unusual && rules.exactFinish === true,
    opening: unusual && safer && score === 0 && banked > 0 && rules.opening > 0,
    streak: unusual && safer && Boolean(rules.bustPenalty) && game.busts?.[0] !== 2,
    offer: unusual && other.then === 'bank' && isOffered(rules, game.scores[1] ?? 0, other.hand),
    scores: unusual,
  }
  return claims[cause]
}

/** Holds each reason of an advice against the rules and the ranking. No die of `game` waits. */
export function expectTrueReasons(rules: RuleSet, game: VisibleGame, advice: Advice): void {
  const { choices, reasons = [] } = advice
  const [best] = choices
  const context = JSON.stringify({ game, advice })
  if (!best) throw new Error(`There is no choice: ${context}`)
  expect(reasons).toHaveLength(choices.length)
  const [score, ...rivals] = game.scores
  const figures = choices.map((choice) => figuresOf(rules, game, choice))
  for (const [index, reason] of reasons.entries()) {
    const matches = (each: (typeof figures)[number]) =>
      (['then', 'dice', 'hand', 'bust'] as const).every((key) => each[key] === reason.other[key])
    const at =
      index > 0
        ? index
        : Math.max(
            figures.findIndex((each, at) => at > 0 && matches(each)),
            0,
          )
    expect({ ...reason.best, takeOver: reason.best.takeOver }, context).toMatchObject(
      figures[0] ?? {},
    )
    expect({ ...reason.other, takeOver: reason.other.takeOver }, context).toMatchObject(
      figures[at] ?? {},
    )
    expect([reason.score, reason.lead, reason.penalty], context).toEqual([
      score,
      rivals.length > 0 ? Math.max(...rivals) : undefined,
      nextBustCost(rules, game, 0).bust,
    ])
    expect(claimOf(rules, game, reason), `${index} of ${context}`).toBe(true)
    if (reason.cause === 'wins' || reason.cause === 'loses') continue
    const asGood = isAsGood(choices[at] ?? best, best)
    expect(reason.cause === (at === 0 ? 'only' : 'same'), `${index} of ${context}`).toBe(asGood)
  }
}
