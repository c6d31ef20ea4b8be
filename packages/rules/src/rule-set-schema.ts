import * as z from 'zod/mini'
import {
  EXTRA_OF_A_KIND,
  POINT_RANGES,
  POINT_STEP,
  PRESET_NAMES,
  type RuleSet,
} from './rule-set.ts'

function points(field: keyof typeof POINT_RANGES) {
  const [lowest, highest] = POINT_RANGES[field]
  const allowed = `must be a multiple of ${POINT_STEP} from ${lowest} to ${highest}`
  return z
    .number(allowed)
    .check(z.gte(lowest, allowed), z.lte(highest, allowed), z.multipleOf(POINT_STEP, allowed))
}

export const ruleSetSchema = z.strictObject({
  dice: z.literal([5, 6]),
  target: points('target'),
  opening: points('opening'),
  stopBelowOpening: z.boolean(),
  minimumBank: points('minimumBank'),
  tripleOnes: z.literal([300, 1000]),
  extraOfAKind: z.enum(EXTRA_OF_A_KIND),
  fiveOfAKindWins: z.boolean(),
  straight: points('straight'),
  fullHouseBonus: points('fullHouseBonus'),
  longStraight: points('longStraight'),
  threePairs: points('threePairs'),
  twoTriples: points('twoTriples'),
  fourAndPair: points('fourAndPair'),
  mustRollHotDice: z.boolean(),
  finalRound: z.boolean(),
}) satisfies z.ZodMiniType<RuleSet>

export const presetNameSchema = z.enum(PRESET_NAMES)

export const rulesChoiceSchema = z.union([
  presetNameSchema,
  z.partial(z.extend(ruleSetSchema, { preset: presetNameSchema })),
])
