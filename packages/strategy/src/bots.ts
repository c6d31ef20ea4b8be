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
/** The same for the bots that choose their dice well, in a game of six dice. Five make smaller hands. */
const LIMITS = {
  timid: [500, 0, 0, 0, 0, 0],
  reckless: [4000, 700, 900, 1100, 1600, 2000],
  sharp: [1500, 300, 400, 400, 450, 600],
}
/** By dice left: about the least offer that a casual player takes. */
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

/** From half of `points` to half as much again. */
const about = (points = 0, random: () => number) => points * (0.5 + random())

/** Keeps all that scores, and stops by feel. */
function casualMove(rules: RuleSet, game: Game, richest: Choice, random: () => number): BotMove {
  const limit = about(CASUAL_LIMITS[richest.diceLeft], random)
  const banks = richest.hand >= limit && verdictOn(rules, game, richest) === null
  return moveOf(banks || !richest.mayRoll ? 'bank' : 'roll', richest)
}

/** Takes an offer that feels large, or that leaves plenty of dice. */
function casualStart(fresh: Choice, taking: Choice, random: () => number): BotMove {
  const tempting = about(CASUAL_OFFERS[taking.diceLeft], random)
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

/** Keeps the dice that make the most points, and stops by `limits`. So its only fault is when it stops. */
function moveByLimits(
  rules: RuleSet,
  game: Game,
  choices: Choice[],
  limits: number[],
  random: () => number,
): BotMove | undefined {
  const ranked = rankChoices(rules, planForPoints(rules, game, choices), choices)
  const roll = ranked.find(({ then }) => then === 'roll')
  const bank = choices.find((choice) => verdictOn(rules, game, choice) === null)
  if (!roll || !bank) return roll && moveOf('roll', roll.choice)
  const limit = (about(limits[roll.choice.diceLeft], random) * rules.dice) / 6
  // Under heavy penalties, one who rolls on at a loss would never reach the target.
  const banks = bank.hand >= limit || roll.worth <= 0
  return banks ? moveOf('bank', bank) : moveOf('roll', roll.choice)
}

/**
 * A legal move for the player to move, from what is on the table. `perfect` plays by the estimate
 * without a solution or against several. `random` gives numbers from 0 up to 1; `steady` and
 * `perfect` do not use it.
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
  if (level !== 'steady' && level !== 'perfect') {
    if (taking) return casualStart(richest, taking, random)
    if (level === 'easy') return casualMove(rules, game, richest, random)
    return moveByLimits(rules, game, choices, LIMITS[level], random) ?? moveOf('bank', richest)
  }

  const plan =
    level === 'steady'
      ? planForPoints(rules, game, choices)
      : planFor(rules, payoffsOf(rules, standingOf(rules, game), solution), choices)
  const [best] = rankChoices(rules, plan, choices)
  return best ? moveOf(best.then, best.choice) : moveOf('bank', richest)
}
