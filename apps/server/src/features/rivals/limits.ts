import { rate } from '../../lib/rate.ts'

export const RIVAL_LIMITS = {
  rivalRecordsPerAddress: rate(240, 4, 'second', 'A player’s record against the bots'),
}
