import {
  ALL_RULE_FIELDS,
  choicesOf,
  EXTRA_OF_A_KIND,
  isOptionalField,
  POINT_STEP,
  RULE_INFO,
  type Action,
  type Game,
  type GameRecord,
  type Move,
  type RuleField,
  type RuleSet,
} from '@tenk/rules'
import { seededRandom, simulate } from '../../src/index.ts'

type Random = () => number

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[Math.floor(random() * items.length)]
  if (item === undefined) throw new Error('There is nothing to pick from.')
  return item
}

/** Any allowed rule set with a target of at most `highestTarget`. */
export function randomRules(random: Random, highestTarget = 20000): RuleSet {
  const flag = () => random() < 0.5
  const between = (low: number, high: number) =>
    low + POINT_STEP * Math.floor(random() * ((high - low) / POINT_STEP + 1))
  function points(field: RuleField) {
    const info = RULE_INFO[field]
    return flag() || info.kind !== 'points' ? 0 : between(0, info.range[1])
  }
  return {
    dice: pick(random, [5, 6] as const),
    target: between(1000, highestTarget),
    opening: points('opening'),
    stopBelowOpening: flag(),
    minimumBank: points('minimumBank'),
    tripleOnes: pick(random, [300, 1000] as const),
    extraOfAKind: pick(random, EXTRA_OF_A_KIND),
    fiveOfAKindWins: flag(),
    straight: points('straight'),
    fullHouseBonus: points('fullHouseBonus'),
    longStraight: points('longStraight'),
    threePairs: points('threePairs'),
    twoTriples: points('twoTriples'),
    fourAndPair: points('fourAndPair'),
    mustRollHotDice: flag(),
    finalRound: flag(),
  }
}

/** The same with any of the optional rules too, and penalties that still let a game end. */
export function randomHouseRules(random: Random, highestTarget = 20000): RuleSet {
  const optional = ALL_RULE_FIELDS.filter((field) => isOptionalField(field) && random() < 0.4)
  const entries = optional.map((field) => {
    const info = RULE_INFO[field]
    if (info.kind !== 'points') return [field, true]
    const highest = info.group === 'penalties' ? 300 : info.range[1]
    return [field, POINT_STEP * Math.ceil((random() * highest) / POINT_STEP)]
  })
  const rules = randomRules(random, highestTarget)
  const [opening, minimumBank] = [Math.min(rules.opening, 750), Math.min(rules.minimumBank, 400)]
  return { ...rules, opening, minimumBank, ...Object.fromEntries(entries) }
}

/** Any move that the reducer accepts, however foolish. */
export function anyMove(rules: RuleSet, game: Game, random: Random): Action {
  const { hold, bank, takeOver } = pick(random, choicesOf(rules, game))
  return { type: typeof bank === 'number' && random() < 0.7 ? 'bank' : 'roll', hold, takeOver }
}

interface Script {
  rules: RuleSet
  players: number
  seed: number
  act: (game: Game, random: Random) => Action
  by?: (player: number) => Move['by']
}

/** Plays a game and writes it down as a server would, but for the proof of its dice. */
export function recordOf({ rules, players, seed, act, by = () => 'person' }: Script): GameRecord {
  const random = seededRandom(seed)
  const moves: Move[] = []
  const starter = seed % players
  const { scores, over, winner } = simulate({
    rules,
    players,
    starter,
    random,
    act: (game) => act(game, random),
    watch: (outcome) => moves.push({ ...outcome, step: moves.length + 1, by: by(outcome.player) }),
  })
  return {
    format: 1,
    id: `game-${seed}`,
    rules,
    players: scores.map((_, player) => `Player ${player + 1}`),
    starter,
    moves,
    scores: [...scores],
    over,
    winner,
    fairness: { commitment: '', entropy: [], secret: null },
  }
}

export const sum = (values: readonly number[]) => values.reduce((all, each) => all + each, 0)

/** The mean, and how far it may be from the truth: four standard errors. */
export function meanOf(values: readonly number[]): { mean: number; margin: number } {
  const mean = sum(values) / values.length
  const variance = sum(values.map((value) => (value - mean) ** 2)) / values.length
  return { mean, margin: 4 * Math.sqrt(variance / values.length) }
}
