import {
  bankVerdict,
  choicesOf,
  scoreOf,
  scoreToBeat,
  type BotLevel,
  type Choice,
  type Game,
  type RuleSet,
} from '@tenk/rules'
import { bankingAt } from './banking.ts'
import { planFor, rankChoices } from './ranking.ts'
import type { Solution } from './solution.ts'
import { standingOf } from './standing.ts'
import { pointPayoffs, steadyPlan } from './steady.ts'
import { LONGEST_TURN, toSteps } from './steps.ts'
import type { TurnPlan } from './plan.ts'
import { payoffsOf } from './win-chances.ts'

export interface BotMove {
  type: 'roll' | 'bank'
  hold: number[]
  takeOver?: true
}

/** By dice left (0 is hot dice): about the hand, in points, at which a casual player stops. */
const CASUAL_LIMITS = [2000, 300, 400, 450, 600, 800]
/** The same for the least offer that a casual player takes. */
const CASUAL_OFFERS = [0, 1000, 600, 300, 0, 0]

const moveOf = (type: BotMove['type'], { hold, takeOver }: Choice): BotMove => ({
  type,
  hold,
  ...(takeOver && { takeOver }),
})

/** What banking a choice does to the game. `refused` also stands for a bank that adds nothing. */
function verdictOn(rules: RuleSet, game: Game, { bank }: Choice) {
  return typeof bank === 'string' || bank === 0
    ? 'refused'
    : bankVerdict(rules, game, game.out, bank)
}

/** Keeps all that scores, and stops by feel. */
function casualMove(rules: RuleSet, game: Game, richest: Choice, random: () => number): BotMove {
  const limit = (CASUAL_LIMITS[richest.diceLeft] ?? 0) * (0.5 + random())
  const banks = richest.hand >= limit && verdictOn(rules, game, richest) === null
  return moveOf(banks || !richest.mayRoll ? 'bank' : 'roll', richest)
}

/** Takes an offer that feels large, or that leaves plenty of dice. */
function casualStart(fresh: Choice, taking: Choice, random: () => number): BotMove {
  const tempting = (CASUAL_OFFERS[taking.diceLeft] ?? 0) * (0.5 + random())
  return moveOf('roll', taking.hand >= tempting ? taking : fresh)
}

/** In a final round, only a hand that takes the lead is worth banking. */
function planForPoints(rules: RuleSet, game: Game, choices: Choice[]): TurnPlan {
  const score = toSteps(scoreOf(game))
  const toBeat = scoreToBeat(game, game.out)
  const usual = toBeat === null && choices.every(({ hand }) => toSteps(hand) < LONGEST_TURN)
  if (usual) return steadyPlan(rules, score, game.busts?.[game.turn])
  const least = toBeat === null ? 0 : toSteps(toBeat) + 1 - score
  return planFor(rules, pointPayoffs(rules, bankingAt(rules, score), least), choices)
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
  const choices = choicesOf(rules, game)
  const [richest] = choices
  const taking = choices.find(({ takeOver }) => takeOver)
  if (!richest || (richest.hold.length === 0 && !taking)) return { type: 'roll', hold: [] }

  const winning = choices.find((choice) => verdictOn(rules, game, choice) === 'wins')
  if (winning) return moveOf('bank', winning)
  if (level === 'easy') {
    return taking ? casualStart(richest, taking, random) : casualMove(rules, game, richest, random)
  }

  const plan =
    level === 'steady'
      ? planForPoints(rules, game, choices)
      : planFor(rules, payoffsOf(rules, standingOf(rules, game), solution), choices)
  const [best] = rankChoices(rules, plan, choices)
  return best ? moveOf(best.then, best.choice) : moveOf('bank', richest)
}
