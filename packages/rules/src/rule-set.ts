import {
  ALL_RULE_FIELDS,
  isOptionalField,
  POINT_STEP,
  RULE_INFO,
  ruleValue,
  type RuleField,
  type RuleSet,
} from './rule-fields.ts'

export const PRESET_NAMES = [
  'classic',
  'tenk',
  'farkle',
  'zilch',
  'tavern',
  'greed',
  'zehntausend',
  'dixMille',
] as const
export type PresetName = (typeof PRESET_NAMES)[number]

/** These fields, and the default for every other. An optional field at its default is left out. */
function ruleSetOf(fields: Partial<RuleSet>): RuleSet {
  const entries = ALL_RULE_FIELDS.map((field) => [field, ruleValue(fields, field)] as const).filter(
    ([field, value]) => !isOptionalField(field) || value !== RULE_INFO[field].default,
  )
  return Object.fromEntries(entries) as Partial<RuleSet> as RuleSet
}

const classic = ruleSetOf({})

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

const plain: RuleSet = { ...tenk, opening: 0, straight: 0, extraOfAKind: 'singles' }
const doubling: RuleSet = { ...plain, dice: 6, extraOfAKind: 'double' }

export const PRESETS: Readonly<Record<PresetName, RuleSet>> = {
  classic,
  tenk,
  farkle,
  zilch: {
    ...doubling,
    minimumBank: 300,
    longStraight: 1500,
    threePairs: 1500,
    fourAndPair: 1500,
    finalRound: true,
    noScore: 500,
    bustPenalty: 500,
  },
  tavern: { ...doubling, target: 4000, straight: 500, longStraight: 1500, highStraight: 750 },
  greed: {
    ...doubling,
    opening: 500,
    longStraight: 1000,
    threePairs: 1000,
    finalRound: true,
    lastPair: true,
    takeOver: true,
  },
  zehntausend: {
    ...doubling,
    minimumBank: 350,
    longStraight: 1500,
    threePairs: 1500,
    mustRollHotDice: true,
    finalRound: true,
    confirmSets: true,
    equalTurns: true,
  },
  dixMille: {
    ...plain,
    opening: 500,
    straight: 750,
    mustRollHotDice: true,
    exactFinish: true,
    blankPenalty: 500,
  },
}

/** About how many turns each player takes: `gameLength` of the strategy package, which a test checks. */
export const PRESET_TURNS: Readonly<Record<PresetName, number>> = {
  classic: 29,
  tenk: 31,
  farkle: 19,
  zilch: 17,
  tavern: 7,
  greed: 18,
  zehntausend: 22,
  dixMille: 38,
}

/** The largest head start: half the way to the target. */
export const headStartLimit = ({ target }: Pick<RuleSet, 'target'>) =>
  Math.floor(target / 2 / POINT_STEP) * POINT_STEP

/** A rule set as people write it: a preset's name, or a preset and the fields that differ. */
export type RulesChoice = PresetName | ({ preset?: PresetName } & Partial<RuleSet>)

export function resolveRules(choice: RulesChoice = 'classic'): {
  preset: PresetName
  rules: RuleSet
} {
  if (typeof choice === 'string') return { preset: choice, rules: PRESETS[choice] }
  const { preset = 'classic', ...changed } = choice
  return { preset, rules: ruleSetOf({ ...PRESETS[preset], ...changed }) }
}

export function changedFields(rules: RuleSet, preset: PresetName): RuleField[] {
  return ALL_RULE_FIELDS.filter(
    (field) => ruleValue(rules, field) !== ruleValue(PRESETS[preset], field),
  )
}

/** The preset that these rules are, if they are one. */
export const presetOf = (rules: RuleSet) =>
  PRESET_NAMES.find((name) => changedFields(rules, name).length === 0)

/** The shortest way to write `rules` from a preset. `resolveRules` turns it back. */
export function rulesChoiceOf(rules: RuleSet, preset: PresetName): RulesChoice {
  const changes = changedFields(rules, preset).map((field) => [field, ruleValue(rules, field)])
  return changes.length === 0
    ? preset
    : (Object.fromEntries([['preset', preset], ...changes]) as RulesChoice)
}
