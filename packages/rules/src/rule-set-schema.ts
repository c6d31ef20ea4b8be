import * as z from 'zod/mini'
import {
  ALL_RULE_FIELDS,
  isOptionalField,
  POINT_STEP,
  RULE_INFO,
  type FieldInfo,
  type RuleField,
  type RuleSet,
} from './rule-fields.ts'
import { PRESET_NAMES } from './rule-set.ts'

/** Each complaint says what is allowed. Its path names the field. */
function schemaOf(info: FieldInfo): z.ZodMiniType {
  if (info.kind === 'flag') return z.boolean('must be true or false')
  if (info.kind === 'choice') {
    return z.literal(info.options, `must be one of ${info.options.join(', ')}`)
  }
  const [lowest, highest] = info.range
  const allowed = `must be a multiple of ${POINT_STEP} from ${lowest} to ${highest}`
  return z
    .number(allowed)
    .check(z.gte(lowest, allowed), z.lte(highest, allowed), z.multipleOf(POINT_STEP, allowed))
}

function entryOf(field: RuleField) {
  const schema = schemaOf(RULE_INFO[field])
  return [field, isOptionalField(field) ? z.optional(schema) : schema]
}

type Shape = {
  [Field in keyof RuleSet]-?: undefined extends RuleSet[Field]
    ? z.ZodMiniOptional<z.ZodMiniType<Required<RuleSet>[Field], Required<RuleSet>[Field]>>
    : z.ZodMiniType<RuleSet[Field], RuleSet[Field]>
}

export const ruleSetSchema = z.strictObject(
  Object.fromEntries(ALL_RULE_FIELDS.map(entryOf)) as Shape,
) satisfies z.ZodMiniType<RuleSet>

export const presetNameSchema = z.enum(PRESET_NAMES)

export const rulesChoiceSchema = z.union([
  presetNameSchema,
  z.partial(z.extend(ruleSetSchema, { preset: presetNameSchema })),
])
