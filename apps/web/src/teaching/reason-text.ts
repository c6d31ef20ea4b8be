import type { Reason } from '@tenk/protocol'
import { POINT_STEP } from '@tenk/rules'
import { why } from '../i18n/reasons.ts'

/** Why the best choice makes more points. */
function byPoints({ best, other, penalty }: Reason): string[] {
  const roll = best.then === 'roll' ? best : other
  const costs = penalty > 0 && roll.bust > 0 ? [why.penalty(penalty)] : []
  if (best.then === other.then) {
    if (best.then === 'bank') return [why.points.bankMore(best.hand, other.hand)]
    const isRicher = best.dice === other.dice && best.bust === other.bust && best.hand > other.hand
    if (isRicher) return [why.points.holdMore(best, other.hand)]
    return [why.points.thisRoll(best), why.points.thatRoll(other)]
  }
  const verdict =
    best.then === 'roll'
      ? why.points.roll(best.mean, other.hand)
      : why.points.bank(other.mean, best.hand)
  // Without this, the two hands would differ for no reason that was given.
  const keeps =
    best.then === 'roll' && best.hand < other.hand ? [why.points.keepFewer(best.dice)] : []
  return [...keeps, why.atStake(roll), ...costs, verdict]
}

/** What one would do for points alone, which is the other choice. */
function usually({ best, other }: Reason): string {
  if (other.then === 'roll') return why.usually[best.then === 'roll' ? 'otherDice' : 'roll'](other)
  if (best.then === 'roll') return why.usually.bank(best, other.hand)
  return why.usually.otherBank(other.hand)
}

/** A reason in a few plain sentences. */
export function reasonText(reason: Reason): string {
  const { cause, best, other, score, lead = 0, target } = reason
  const { but } = why
  const unusual = (text: string) => `${usually(reason)} ${text}`
  const texts: Record<typeof cause, () => string> = {
    only: () => `${why.only} ${why.atStake(best)}`,
    same: () => (best.then === other.then ? why.sameDice : why.sameMove),
    wins: () => why.wins(best.hand),
    loses: () => why.loses(score + other.hand, lead),
    chase: () => why.chase(lead - score + POINT_STEP, best),
    points: () => byPoints(reason).join(' '),
    behind: () => unusual(but.behind(score + other.hand, lead)),
    ahead: () => unusual(but.ahead(score + best.hand, lead)),
    lead: () => unusual(but.lead(score + other.hand)),
    finish: () => unusual(but.finish(target - score)),
    exact: () => unusual(but.exact(target - score)),
    opening: () => unusual(but.opening),
    streak: () => unusual(but.streak),
    offer: () => unusual(but.offer(other)),
    scores: () => unusual(reason.lead === undefined ? but.sooner(best) : but.scores(best)),
  }
  return texts[cause]()
}
