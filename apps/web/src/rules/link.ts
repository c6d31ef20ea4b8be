import { ALL_RULE_FIELDS, PRESET_NAMES, RULE_INFO, type RuleField } from '@tenk/rules'
import { readRules, withoutUnusedFields, writeRules, type TableRules } from './table-rules.ts'

/** The part of a link after the game's root. The preset comes last, so a link cut short has none. */
export function hashOfRules(choice: TableRules): string {
  const fields = Object.entries(writeRules(choice)).map(([key, value]) => [key, String(value)])
  return `#rules?${new URLSearchParams(choice.name ? [['name', choice.name], ...fields] : fields)}`
}

/** `unknown` is a rule or preset that this version lacks; `value` is a value that it does not allow. */
export type RulesInLink =
  | { ok: true; choice: TableRules }
  | { ok: false; fault: 'broken' | 'unknown' }
  | { ok: false; fault: 'value'; field: RuleField }

const among = <Word>(words: readonly Word[], text: string) =>
  words.find((word) => String(word).toLowerCase() === text.toLowerCase())

function valueIn(text: string, field: RuleField): unknown {
  const info = RULE_INFO[field]
  if (info.kind === 'points') return /^\d+$/.test(text) ? Number(text) : undefined
  return among<unknown>(info.kind === 'flag' ? [true, false] : info.options, text)
}

/** Drops what a sentence has left at the end of a link. A name may end in anything, so it stays whole. */
const withoutPunctuation = (query: string) =>
  /(^|&)name=[^&]*$/i.test(query) ? query : query.replace(/(%[\da-f]{2}|[^a-z\d])+$/i, '')

/** Undoes what a messenger has escaped: the whole query, or only its `=`. */
function queryIn(hash: string): string {
  const [, mark, query = ''] = /^#rules(\?|%3F)?(.*)/is.exec(hash) ?? []
  if (mark?.length === 3 && !query.includes('&'))
    return query.replace(/%(25|26|2B|3D)/gi, (escaped) => decodeURIComponent(escaped))
  return query.replace(/(^|&)(\w+)%3D/gi, '$1$2=')
}

/** Case does not matter. */
export function rulesInHash(hash: string): RulesInLink {
  const query = withoutPunctuation(queryIn(hash))
  const given = new Map([...new URLSearchParams(query)].map(([key, it]) => [key.toLowerCase(), it]))
  const [name, named] = [given.get('name'), given.get('preset')]
  const preset = named && among(PRESET_NAMES, named)
  if (!preset) {
    const cutShort = PRESET_NAMES.some((it) =>
      it.toLowerCase().startsWith(named?.toLowerCase() ?? ''),
    )
    return { ok: false, fault: cutShort ? 'broken' : 'unknown' }
  }

  const written: Record<string, unknown> = { name, preset }
  for (const [key, text] of given) {
    if (key === 'name' || key === 'preset') continue
    const field = among(ALL_RULE_FIELDS, key)
    if (!field) return { ok: false, fault: 'unknown' }
    written[field] = valueIn(text, field)
    if (!readRules(written)) return { ok: false, fault: 'value', field }
  }
  const choice = readRules(written)
  if (!choice) return { ok: false, fault: 'broken' }
  return { ok: true, choice: { ...choice, rules: withoutUnusedFields(choice.rules) } }
}
