import { CORE_LIMITS } from '../lib/limits.ts'
import type { Limit, ValuesOf } from '../lib/rate.ts'
import { ALERT_LIMITS } from './alerts/limits.ts'
import { CLUB_LIMITS } from './clubs/limits.ts'
import { DAILY_LIMITS } from './daily/limits.ts'
import { HISTORY_LIMITS } from './history/limits.ts'
import { NIGHT_LIMITS } from './nights/limits.ts'
import { PAD_LIMITS } from './pads/limits.ts'
import { PAIRING_LIMITS } from './pairing/limits.ts'
import { PLAYER_LIMITS } from './players/limits.ts'
import { RIVAL_LIMITS } from './rivals/limits.ts'

export const DESCRIBED_LIMITS = {
  ...CORE_LIMITS,
  ...PLAYER_LIMITS,
  ...HISTORY_LIMITS,
  ...RIVAL_LIMITS,
  ...CLUB_LIMITS,
  ...NIGHT_LIMITS,
  ...DAILY_LIMITS,
  ...PAIRING_LIMITS,
  ...PAD_LIMITS,
  ...ALERT_LIMITS,
}

export type Limits = ValuesOf<typeof DESCRIBED_LIMITS>

const limitsAt = (valueOf: (limit: Limit) => unknown) =>
  Object.fromEntries(
    Object.entries(DESCRIBED_LIMITS).map(([name, limit]) => [name, valueOf(limit)]),
  ) as Limits

export const LIMITS = limitsAt(({ value }) => value)
export const LIFTED_LIMITS = limitsAt(({ value, lifted }) => lifted ?? value)
