import type { BotLevel, Game, RuleSet } from '@tenk/rules'
import { keepsOf, planFor, rankChoices, type Keep } from './choices.ts'
import { stakesOf } from './prospects.ts'
import type { Solution } from './solution.ts'
import { standingOf, type Standing } from './standing.ts'
import { pointStakes, steadyPlan } from './steady.ts'
import { leastBank, LONGEST_TURN, toSteps } from './steps.ts'

export interface BotMove {
  type: 'roll' | 'bank'
  hold: number[]
}

/** By dice left (0 is hot dice): about the hand, in points, at which a casual player stops. */
const CASUAL_NERVE = [2000, 300, 400, 450, 600, 800]

/** The least hand worth banking: in a final round, one that takes the lead. */
function leastUseful(
  rules: RuleSet,
  { scores: [own = 0, ...others], turnsLeft }: Standing,
): number {
  const toLead = turnsLeft === null ? 0 : Math.max(...others) + 1 - own
  return Math.max(leastBank(rules, own), toLead)
}

/** The least hand that wins the game as it is banked. */
function leastWinning(rules: RuleSet, standing: Standing): number {
  const { scores, turnsLeft } = standing
  if (turnsLeft === 0) return leastUseful(rules, standing)
  if (rules.finalRound && scores.length > 1) return Infinity
  return Math.max(leastUseful(rules, standing), toSteps(rules.target) - (scores[0] ?? 0))
}

const mayBank = (rules: RuleSet, keep: Keep, least: number) =>
  keep.hand >= least && !(rules.mustRollHotDice && keep.diceLeft === 0)

/** Keeps all that scores, and stops by feel. */
function casualMove(rules: RuleSet, standing: Standing, keep: Keep, random: () => number): BotMove {
  const nerve = toSteps(CASUAL_NERVE[keep.diceLeft] ?? 0) * (0.5 + random())
  const banks = keep.hand >= nerve && mayBank(rules, keep, leastUseful(rules, standing))
  return { type: banks ? 'bank' : 'roll', hold: keep.hold }
}

function planForPoints(rules: RuleSet, standing: Standing, keeps: Keep[]) {
  const usual = standing.turnsLeft === null && keeps.every(({ hand }) => hand < LONGEST_TURN)
  return usual
    ? steadyPlan(rules, standing.scores[0] ?? 0)
    : planFor(rules, pointStakes(rules, leastUseful(rules, standing)), keeps)
}

/**
 * A legal move for the player to move, from what is on the table. `perfect` plays by the estimate
 * without a solution or against several. `random` gives numbers from 0 up to 1; only `easy` uses it.
 */
export function chooseMove(
  level: BotLevel,
  rules: RuleSet,
  game: Game,
  solution: Solution | null,
  random: () => number,
): BotMove {
  const keeps = keepsOf(rules, game)
  const [richest] = keeps
  if (!richest) return { type: 'roll', hold: [] }

  const standing = standingOf(game)
  const toWin = leastWinning(rules, standing)
  const winning = keeps.find((keep) => mayBank(rules, keep, toWin))
  if (winning) return { type: 'bank', hold: winning.hold }
  if (level === 'easy') return casualMove(rules, standing, richest, random)

  const plan =
    level === 'steady'
      ? planForPoints(rules, standing, keeps)
      : planFor(rules, stakesOf(rules, standing, solution), keeps)
  const [best] = rankChoices(plan, keeps)
  return { type: best?.then ?? 'roll', hold: (best ?? richest).hold }
}
