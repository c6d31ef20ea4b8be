/** Every score, hand and rule value is a multiple of this. */
export const POINT_STEP = 50
export const MAX_PLAYERS = 10

export const EXTRA_OF_A_KIND = ['flat', 'singles', 'add', 'double', 'fixed'] as const
export const PRESET_NAMES = ['classic', 'tenk', 'farkle'] as const
export type PresetName = (typeof PRESET_NAMES)[number]

/** A combination worth 0 is off. docs/rules.md gives each field's meaning. */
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
}

/** The lowest and highest value of each field that counts points. */
export const POINT_RANGES = {
  target: [1000, 20000],
  opening: [0, 2000],
  minimumBank: [0, 1000],
  straight: [0, 3000],
  fullHouseBonus: [0, 3000],
  longStraight: [0, 3000],
  threePairs: [0, 3000],
  twoTriples: [0, 3000],
  fourAndPair: [0, 3000],
} as const

const classic: RuleSet = {
  dice: 5,
  target: 10000,
  opening: 750,
  stopBelowOpening: true,
  minimumBank: 0,
  tripleOnes: 1000,
  extraOfAKind: 'double',
  fiveOfAKindWins: true,
  straight: 1000,
  fullHouseBonus: 500,
  longStraight: 0,
  threePairs: 0,
  twoTriples: 0,
  fourAndPair: 0,
  mustRollHotDice: false,
  finalRound: false,
}

const tenk: RuleSet = {
  ...classic,
  opening: 500,
  stopBelowOpening: false,
  extraOfAKind: 'flat',
  fiveOfAKindWins: false,
  fullHouseBonus: 0,
}

const farkle: RuleSet = {
  ...tenk,
  dice: 6,
  tripleOnes: 300,
  extraOfAKind: 'fixed',
  straight: 0,
  longStraight: 1500,
  threePairs: 1500,
  twoTriples: 2500,
  fourAndPair: 1500,
  finalRound: true,
}

export const PRESETS: Readonly<Record<PresetName, RuleSet>> = { classic, tenk, farkle }
export const RULE_FIELDS = Object.keys(classic) as (keyof RuleSet)[]

/** A rule set as people write it: a preset's name, or a preset and the fields that differ. */
export type RulesChoice = PresetName | ({ preset?: PresetName } & Partial<RuleSet>)

export function resolveRules(choice: RulesChoice = 'classic'): {
  preset: PresetName
  rules: RuleSet
} {
  if (typeof choice === 'string') return { preset: choice, rules: PRESETS[choice] }
  const { preset = 'classic', ...changed } = choice
  return { preset, rules: { ...PRESETS[preset], ...changed } }
}

export function changedFields(rules: RuleSet, preset: PresetName): (keyof RuleSet)[] {
  return RULE_FIELDS.filter((field) => rules[field] !== PRESETS[preset][field])
}
