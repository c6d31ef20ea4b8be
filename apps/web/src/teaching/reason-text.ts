import type { Reason } from '@tenk/protocol'
import { POINT_STEP } from '@tenk/rules'
import { reasonWords } from '../i18n/reasons.ts'

/** What a roll risks, where a bank is better. The board shows the bank's dice, which may differ. */
function riskBeside(bank: Reason['best'], roll: Reason['other']): string {
  if (roll.hand < bank.hand && roll.dice > bank.dice) return reasonWords.withFewer(roll)
  const isSameHold = roll.dice === bank.dice && (roll.hand === bank.hand || bank.hand === 0)
  return isSameHold ? reasonWords.atStake(roll) : reasonWords.withOthers(roll)
}

/** Why the best choice makes more points. */
function byPoints({ best, other, penalty }: Reason): string[] {
  const roll = best.then === 'roll' ? best : other
  const costs = penalty > 0 && roll.bust > 0 ? [reasonWords.penalty(penalty)] : []
  if (best.then === other.then) {
    if (best.then === 'bank') return [reasonWords.points.bankMore(best.hand, other.hand)]
    const isRicher = best.dice === other.dice && best.bust === other.bust && best.hand > other.hand
    if (isRicher) return [reasonWords.points.holdMore(best, other.hand)]
    return [reasonWords.points.thisRoll(best), reasonWords.points.thatRoll(other)]
  }
  const verdict =
    best.then === 'roll'
      ? reasonWords.points.roll(best.mean, other.hand)
      : reasonWords.points.bank(other.mean, best.hand)
  // Without this, the two hands would differ for no reason that was given.
  const keepsFewer = best.then === 'roll' && best.hand < other.hand && best.dice !== other.dice
  const keeps = keepsFewer ? [reasonWords.points.keepFewer(best.dice)] : []
  const risk = best.then === 'bank' ? riskBeside(best, other) : reasonWords.atStake(best)
  return [...keeps, risk, ...costs, verdict]
}

/** How the two compare for points alone. A third choice may make more than either. */
function compared({ best, other }: Reason): string {
  const text = reasonWords.compared[other.mean > best.mean ? 'more' : 'same'](other, best)
  if (best.then === other.then) return text
  return `${reasonWords.compared.odds(best.then === 'roll' ? best : other)} ${text}`
}

/** A reason in a few plain sentences. */
export function reasonText(reason: Reason): string {
  const { cause, best, other, score, lead = 0, target } = reason
  const { but } = reasonWords
  const unusual = (text: string) => `${compared(reason)} ${text}`
  const texts: Record<typeof cause, () => string> = {
    only: () => `${reasonWords.only} ${reasonWords.atStake(best)}`,
    same: () => (best.then === other.then ? reasonWords.sameDice : reasonWords.sameMove),
    wins: () => reasonWords.wins(best.hand),
    loses: () => reasonWords.loses(score + other.hand, lead),
    chase: () => reasonWords.chase(lead - score + POINT_STEP, best),
    points: () => byPoints(reason).join(' '),
    behind: () => unusual(but.behind(score + other.hand, lead)),
    ahead: () => unusual(but.ahead(score + best.hand, lead)),
    lead: () => unusual(but.lead(score + other.hand)),
    threat: () => unusual(but.threat(target - lead)),
    finish: () =>
      unusual(
        best.then === 'bank'
          ? but.nearly(target - score - best.hand)
          : but.short(target - score - other.hand),
      ),
    exact: () => unusual(but.exact(target - score)),
    opening: () => unusual(but.opening),
    streak: () => unusual(but.streak),
    offer: () => unusual(but.offer(other)),
    scores: () => unusual(reason.lead === undefined ? but.sooner(best) : but.scores(best)),
  }
  return texts[cause]()
}
