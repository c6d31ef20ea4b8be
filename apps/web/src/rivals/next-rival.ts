import type { Rivals } from '@tenk/protocol'
import type { BotLevel } from '@tenk/rules'

const FIRST_RIVAL = 'easy'
/** After this many losses and no win at all, an easier rival is more fun. */
const DISHEARTENING = 3

/** The rival above the best that has been beaten. `records` has every level, the weakest first, or none. */
export function nextRival(records: Rivals['rivals']): BotLevel {
  const best = records.map(({ wins }) => wins > 0).lastIndexOf(true)
  if (best >= 0) return records[best + 1]?.level ?? 'perfect'
  const lost = records.find(({ level }) => level === FIRST_RIVAL)?.losses ?? 0
  return lost < DISHEARTENING ? FIRST_RIVAL : 'timid'
}
