import { isAsGood, type Reason } from '@tenk/protocol'
import { isOffered, PENALTY_BUST, type RuleSet } from '@tenk/rules'
import { outlookOf, planFor, rankChoices, type Ranked } from './ranking.ts'
import { busted, lastTurnsIfClosing, type Standing } from './standing.ts'
import { longRunOf } from './steady.ts'
import { toPoints } from './steps.ts'
import { figuresOf, pointsPlan } from './turn-points.ts'
import { payoffsOf } from './win-chances.ts'

type Figures = Omit<Reason, 'cause'>
type Cause = Reason['cause']

/** The target counts as near from this many average turns away. */
const NEAR_TURNS = 3

/** The causes that settle the matter whatever the points say. */
function decisiveCause(rules: RuleSet, standing: Standing, figures: Figures, other: Ranked) {
  const { best, score, lead = 0, target } = figures
  const { turnsLeft } = standing
  const total = score + best.hand
  const wins =
    turnsLeft === null
      ? total >= target && lastTurnsIfClosing(rules, standing) === 0
      : total > lead && turnsLeft === 0
  if (best.then === 'bank' && wins) return 'wins'
  if (turnsLeft === null) return null
  if (other.then === 'bank' && score + figures.other.hand <= lead) return 'loses'
  return best.then === 'roll' && total <= lead ? 'chase' : null
}

/** Whether `other`, a bank, would be at least as good if it offered the next player nothing. */
function isSpoiltByOffer(rules: RuleSet, standing: Standing, best: Ranked, other: Ranked) {
  const next = toPoints(standing.scores[1] ?? 0)
  if (other.then !== 'bank' || !isOffered(rules, next, other.choice.hand)) return false
  const plain = { ...rules, takeOver: false }
  const choices = [best.choice, other.choice]
  const plan = planFor(plain, payoffsOf(plain, standing, null), choices)
  const worthOf = ({ choice, then }: Ranked) =>
    rankChoices(plain, plan, [choice]).find((each) => each.then === then)?.worth ?? -Infinity
  return worthOf(other) >= worthOf(best)
}

/** What matters more than points here. Each cause is given only where it points the same way. */
function causeInScores(rules: RuleSet, standing: Standing, figures: Figures): Cause {
  const { best, other, score, lead, target } = figures
  const turn = toPoints(longRunOf(rules).perTurn)
  const riskier = best.then === 'roll' && other.then === 'bank'
  const safer = best.then === 'bank' && best.hand > 0 && other.then === 'roll'
  const total = score + (riskier ? other.hand : best.hand)
  const leads = lead !== undefined && total > lead
  if (total >= target || standing.turnsLeft !== null) {
    return riskier && leads ? 'lead' : safer && leads ? 'ahead' : 'scores'
  }
  const isNear = target - total <= NEAR_TURNS * turn
  if (rules.exactFinish && isNear) return 'exact'
  if (riskier && lead !== undefined && lead - total >= turn) return 'behind'
  if (riskier && lead !== undefined && target - lead <= turn) return 'threat'
  if (isNear && (riskier || safer)) return 'finish'
  if (!safer) return 'scores'
  if (score === 0 && rules.opening > rules.minimumBank) return 'opening'
  if (lead !== undefined && total - lead >= turn) return 'ahead'
  const isThird = (standing.busts[0] ?? 0) + 1 >= PENALTY_BUST
  return rules.bustPenalty && !isThird ? 'streak' : 'scores'
}

/** Why `best` ranks above `other`. Give the same choice twice where there is no other. */
export function reasonFor(rules: RuleSet, standing: Standing, best: Ranked, other: Ranked): Reason {
  const [own = 0, ...rivals] = standing.scores
  const score = toPoints(own)
  const plan = pointsPlan(rules, standing, [best.choice, other.choice])
  const figures: Figures = {
    best: figuresOf(rules, score, plan, best),
    other: figuresOf(rules, score, plan, other),
    score,
    ...(rivals.length > 0 && { lead: toPoints(Math.max(...rivals)) }),
    target: rules.target,
    penalty: toPoints(own - busted(rules, own, standing.busts[0] ?? 0, false)[0]),
  }
  const outlook = ({ worth }: Ranked) => outlookOf(worth, rivals.length === 0)

  function cause(): Cause {
    const decisive = decisiveCause(rules, standing, figures, other)
    if (decisive === 'wins' || (decisive === 'loses' && best.worth > other.worth)) return decisive
    if (best === other) return 'only'
    if (isAsGood(outlook(other), outlook(best))) return 'same'
    if (decisive) return decisive
    if (figures.best.mean > figures.other.mean) return 'points'
    if (isSpoiltByOffer(rules, standing, best, other)) return 'offer'
    return causeInScores(rules, standing, figures)
  }
  return { cause: cause(), ...figures }
}

/**
 * A reason for each of the ranked choices: why the best is better. The best itself is set against
 * the best way to do the other thing, roll or bank, or else against one that leaves other dice.
 */
export function reasonsFor(rules: RuleSet, standing: Standing, ranked: Ranked[]): Reason[] {
  const [best, ...rest] = ranked
  if (!best) return []
  // Stopping for no points tempts nobody.
  const others = rest.filter(({ choice, then }) => then === 'roll' || choice.bank !== 0)
  const rival =
    others.find(({ then }) => then !== best.then) ??
    others.find(({ choice }) => choice.diceLeft !== best.choice.diceLeft) ??
    others[0] ??
    best
  return [rival, ...rest].map((other) => reasonFor(rules, standing, best, other))
}
