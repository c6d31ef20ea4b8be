import type { RefusalCode } from '@tenk/protocol'
import { t } from './index.ts'

export function explain(code: RefusalCode): string {
  const known: Partial<Record<RefusalCode, string>> = t.refusals
  return known[code] ?? t.refusals.other
}
