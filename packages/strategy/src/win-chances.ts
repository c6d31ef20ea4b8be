// Here the solution is used if there is one that applies, and the estimate if not.
import type { RuleSet } from '@tenk/rules'
import { chaseFrom } from './chase.ts'
import { layoutOf } from './layout.ts'
import { chanceAfterOffer, type Replies } from './offers.ts'
import { finalPayoffs, holdsOut, racePayoffs, soloPayoffs } from './payoffs.ts'
import { estimatedChance, estimatedTurns, type Outlook } from './race.ts'
import type { Solution } from './solution.ts'
import { busted, type Standing } from './standing.ts'
import type { Payoffs } from './sweep.ts'

/** The turns that a player alone needs. */
export function turnsAlone(rules: RuleSet, solution: Solution | null): Outlook {
  if (!solution) return estimatedTurns(rules)
  const { soloIndex } = layoutOf(rules)
  return (score, busts) => solution.expectedTurns[soloIndex(score, busts)] ?? 0
}

/** The mover's win chance once the turn has ended, and what the next player's turn makes of it. */
type Future = Replies & { outlook: Outlook }

function solvedFuture(rules: RuleSet, standing: Standing, { winChances }: Solution): Future {
  const { duelIndex } = layoutOf(rules)
  const { starter } = standing
  const [, rival = 0] = standing.scores
  const [, rivalBusts = 0] = standing.busts
  const [fallen, count] = busted(rules, rival, rivalBusts, false)
  const after = (score: number, busts: number, next: number) =>
    1 - (winChances[duelIndex(next, score, rivalBusts, busts, 1 - starter)] ?? 0)
  const banks = duelIndex(rival, 0, rivalBusts, 0, 1 - starter)
  return {
    outlook: (score, busts) =>
      busts === 0 ? 1 - (winChances[banks + score] ?? 0) : after(score, busts, rival),
    before: (score, receiver) => after(score, 0, receiver),
    afterBust: (score) => winChances[duelIndex(score, fallen, 0, count, starter)] ?? 0,
  }
}

/** The standing once the turn has passed on, with the mover's score and busts as they were. */
function passed({ scores, busts, starter, turnsLeft }: Standing): Standing {
  const { length } = scores
  const rotated = (list: readonly number[]) => scores.map((_, at) => list[(at + 1) % length] ?? 0)
  return {
    scores: rotated(scores),
    busts: rotated(busts),
    starter: (starter + length - 1) % length,
    turnsLeft,
  }
}

function estimatedFuture(rules: RuleSet, standing: Standing): Future {
  const next = passed(standing)
  const last = next.scores.length - 1
  const outlooks: Outlook[] = []
  const against = (receiver: number) =>
    (outlooks[receiver] ??= estimatedChance(
      rules,
      { ...next, scores: next.scores.with(0, receiver) },
      last,
    ))
  let later: Outlook | undefined
  return {
    outlook: against(next.scores[0] ?? 0),
    before: (score, receiver) => against(receiver)(score, 0),
    afterBust: (score) => (later ??= estimatedChance(rules, passed(next), last - 1))(score, 0),
  }
}

/** The payoffs for a mover who plays to win, or alone to finish soon. */
export function payoffsOf(rules: RuleSet, standing: Standing, solution: Solution | null): Payoffs {
  const [own = 0, rival] = standing.scores
  if (rival === undefined) return soloPayoffs(rules, standing, turnsAlone(rules, solution))
  if (standing.turnsLeft !== null) return finalPayoffs(rules, standing)
  const future =
    solution && standing.scores.length === 2
      ? solvedFuture(rules, standing, solution)
      : estimatedFuture(rules, standing)
  const { outlook } = future
  const bank = rules.takeOver
    ? chanceAfterOffer(rules, own, rival, future)
    : (steps: number) => outlook(own + steps, 0)
  return racePayoffs(rules, standing, outlook, bank)
}

/** The win goes to the last player who passes the leader, or else to the leader. */
function finalChances(rules: RuleSet, scores: readonly number[], turnsLeft: number): number[] {
  const lead = Math.max(...scores)
  // Of equal scores, the earlier in the round was reached first.
  const leader = scores.includes(lead, turnsLeft + 1)
    ? scores.indexOf(lead, turnsLeft + 1)
    : scores.indexOf(lead)
  const chasersFrom = (first: number) =>
    scores.filter((_, place) => place >= first && place <= turnsLeft && place !== leader)
  return scores.map((score, place) => {
    if (place === leader) return holdsOut(rules, chasersFrom(0))(lead)
    if (place > turnsLeft) return 0
    return chaseFrom(rules, score)(lead + 1 - score) * holdsOut(rules, chasersFrom(place + 1))(lead)
  })
}

/** Everyone's win chance before the mover's first throw, in the standing's order. */
export function chancesOf(rules: RuleSet, standing: Standing, solution: Solution | null): number[] {
  const { scores, busts, starter, turnsLeft } = standing
  if (turnsLeft !== null) return finalChances(rules, scores, turnsLeft)
  if (solution && scores.length === 2) {
    const [[own = 0, other = 0], [ownBusts = 0, otherBusts = 0]] = [scores, busts]
    const position = layoutOf(rules).duelIndex(own, other, ownBusts, otherBusts, starter)
    const chance = solution.winChances[position] ?? 0
    return [chance, 1 - chance]
  }
  const chances = scores.map((score, place) =>
    estimatedChance(rules, standing, place)(score, busts[place] ?? 0),
  )
  const total = chances.reduce((sum, chance) => sum + chance, 0)
  return chances.map((chance) => chance / total)
}
