import * as z from 'zod/mini'
import { POINT_STEP, RULE_FIELDS, RULE_INFO, type FieldInfo, type RuleSet } from './rule-fields.ts'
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

type Shape = { [Field in keyof RuleSet]-?: z.ZodMiniType<RuleSet[Field], RuleSet[Field]> }

export const ruleSetSchema = z.strictObject(
  Object.fromEntries(RULE_FIELDS.map((field) => [field, schemaOf(RULE_INFO[field])])) as Shape,
) satisfies z.ZodMiniType<RuleSet>

export const presetNameSchema = z.enum(PRESET_NAMES)

export const rulesChoiceSchema = z.union([
  presetNameSchema,
  z.partial(z.extend(ruleSetSchema, { preset: presetNameSchema })),
])
