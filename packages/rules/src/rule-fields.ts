import { FIXED_DEFAULTS, hasFinalRound } from './basics.ts'

/** Every score, hand and rule value is a multiple of this. */
export const POINT_STEP = 50
export const MAX_TARGET = 20_000

export const EXTRA_OF_A_KIND = ['flat', 'singles', 'add', 'double', 'fixed', 'thousand'] as const
export const RULE_GROUPS = ['game', 'banking', 'scoring', 'six', 'penalties'] as const
export type RuleGroup = (typeof RULE_GROUPS)[number]

/**
 * A combination or penalty of 0 is off. docs/rules.md gives each field's meaning. An optional field
 * is one of the rarer rules, and is left out at its default, here as in stored rules and records.
 */
export interface RuleSet {
  dice: 5 | 6
  target: number
  opening: number
  stopBelowOpening: boolean
  minimumBank: number
  tripleOnes: 300 | 1000
  extraOfAKind: (typeof EXTRA_OF_A_KIND)[number]
  fiveOfAKindWins: boolean
  straight: number
  fullHouseBonus: number
  longStraight: number
  threePairs: number
  twoTriples: number
  fourAndPair: number
  mustRollHotDice: boolean
  finalRound: boolean
  highStraight?: number
  fullHouse?: number
  fourOfAKind?: number
  fiveOfAKind?: number
  sixOfAKind?: number
  noScore?: number
  lastPair?: boolean
  addToSets?: boolean
  confirmSets?: boolean
  exactFinish?: boolean
  equalTurns?: boolean
  bustPenalty?: number
  blankPenalty?: number
  takeOver?: boolean
}

export type RuleField = keyof RuleSet
export type RuleValue = Required<RuleSet>[RuleField]

interface About {
  group: RuleGroup
  /** Whether the field has any effect beside the other fields of `rules`. Always, if absent. */
  applies?: (rules: RuleSet) => boolean
  /** Dice that show what the field is about. */
  example?: readonly number[]
}

/** What a field may hold, and where an editor shows it. */
export type FieldInfo = About &
  (
    | { kind: 'points'; default: number; range: readonly [lowest: number, highest: number] }
    | { kind: 'flag'; default: boolean }
    | { kind: 'choice'; default: number | string; options: readonly (number | string)[] }
  )

const points = (usual: number, lowest: number, highest: number, about: About) =>
  ({ kind: 'points', default: usual, range: [lowest, highest], ...about }) as const
const flag = (usual: boolean, about: About) => ({ kind: 'flag', default: usual, ...about }) as const
const choice = <const Value>(usual: Value, options: readonly Value[], about: About) =>
  ({ kind: 'choice', default: usual, options, ...about }) as const

const combination = (usual: number, example: number[]) =>
  points(usual, 0, 3000, { group: 'scoring', example })
const sixDice = (example: number[]) =>
  points(0, 0, 3000, { group: 'six', example, applies: (rules) => rules.dice === 6 })

const fixedValue = (usual: number, count: number) =>
  points(usual, 50, 8000, {
    group: 'scoring',
    example: Array<number>(count).fill(4),
    applies: (rules) =>
      rules.extraOfAKind === 'fixed' &&
      count <= rules.dice &&
      (count < 5 || !rules.fiveOfAKindWins || rules.addToSets === true),
  })

const REQUIRED = {
  dice: choice(5, [5, 6], { group: 'game' }),
  target: points(10000, 1000, MAX_TARGET, { group: 'game' }),
  opening: points(750, 0, 2000, { group: 'banking' }),
  stopBelowOpening: flag(true, { group: 'banking', applies: (rules) => rules.opening > 0 }),
  minimumBank: points(0, 0, 1000, { group: 'banking' }),
  tripleOnes: choice(1000, [300, 1000], { group: 'scoring', example: [1, 1, 1] }),
  extraOfAKind: choice('double', EXTRA_OF_A_KIND, { group: 'scoring' }),
  fiveOfAKindWins: flag(true, { group: 'scoring', example: [6, 6, 6, 6, 6] }),
  straight: combination(1000, [1, 2, 3, 4, 5]),
  fullHouseBonus: combination(500, [3, 3, 3, 2, 2]),
  longStraight: sixDice([1, 2, 3, 4, 5, 6]),
  threePairs: sixDice([2, 2, 4, 4, 6, 6]),
  twoTriples: sixDice([2, 2, 2, 3, 3, 3]),
  fourAndPair: sixDice([3, 3, 3, 3, 6, 6]),
  mustRollHotDice: flag(false, { group: 'banking' }),
  finalRound: flag(false, { group: 'game', applies: (rules) => !rules.exactFinish }),
}

const OPTIONAL = {
  highStraight: combination(0, [2, 3, 4, 5, 6]),
  fullHouse: combination(0, [3, 3, 3, 2, 2]),
  fourOfAKind: fixedValue(FIXED_DEFAULTS.fourOfAKind, 4),
  fiveOfAKind: fixedValue(FIXED_DEFAULTS.fiveOfAKind, 5),
  sixOfAKind: fixedValue(FIXED_DEFAULTS.sixOfAKind, 6),
  noScore: points(0, 0, 1000, { group: 'scoring' }),
  lastPair: flag(false, { group: 'scoring', example: [3, 3] }),
  addToSets: flag(false, { group: 'scoring' }),
  confirmSets: flag(false, { group: 'banking' }),
  exactFinish: flag(false, { group: 'game' }),
  equalTurns: flag(false, { group: 'game', applies: hasFinalRound }),
  bustPenalty: points(0, 0, 1000, { group: 'penalties' }),
  blankPenalty: points(0, 0, 1000, { group: 'penalties', applies: (rules) => !rules.noScore }),
  takeOver: flag(false, { group: 'banking' }),
}

const FIELDS = { ...REQUIRED, ...OPTIONAL } satisfies {
  [Field in RuleField]-?: FieldInfo & { default: RuleSet[Field] }
}

/** The one description of each field. The schema, the defaults and the editor come from it. */
export const RULE_INFO: Readonly<Record<RuleField, FieldInfo>> = FIELDS
export const ALL_RULE_FIELDS = Object.keys(FIELDS) as RuleField[]

/** Whether a rule set leaves this field out at its default. These are the less common rules. */
export const isOptionalField = (field: RuleField) => field in OPTIONAL

/** A field's value. Read fields by name through this, as a rule set may leave out a default. */
export function ruleValue<Field extends RuleField>(
  rules: Partial<RuleSet>,
  field: Field,
): Required<RuleSet>[Field] {
  return (rules[field] ?? RULE_INFO[field].default) as Required<RuleSet>[Field]
}

/** Whether a field has any effect under these rules. */
export function ruleApplies(rules: RuleSet, field: RuleField): boolean {
  return RULE_INFO[field].applies?.(rules) ?? true
}

/** Under `flat` and `singles`, only the sixth die of a face adds more than it scores by itself. */
const canAddToSet = ({ dice, extraOfAKind }: RuleSet) =>
  dice === 6 || (extraOfAKind !== 'flat' && extraOfAKind !== 'singles')

/**
 * Whether a player would notice a field. An editor hides the others. `addToSets` applies even where
 * it adds nothing, since the game then still has a waiting set, which a solver has to follow.
 */
export function ruleMatters(rules: RuleSet, field: RuleField): boolean {
  return field === 'addToSets' ? canAddToSet(rules) : ruleApplies(rules, field)
}

export function isAllowedValue(field: RuleField, value: unknown): value is RuleValue {
  const info = RULE_INFO[field]
  if (info.kind === 'flag') return typeof value === 'boolean'
  if (info.kind === 'choice') return info.options.some((option) => option === value)
  const [lowest, highest] = info.range
  return (
    typeof value === 'number' && value >= lowest && value <= highest && value % POINT_STEP === 0
  )
}
