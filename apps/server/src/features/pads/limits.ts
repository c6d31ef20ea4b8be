import { MAX_PAD_BYTES, MAX_SAVED_RULE_SETS } from '@tenk/protocol'
import { most, rate } from '../../lib/rate.ts'

const BYTES = { unit: 'bytes' } as const

export const PAD_LIMITS = {
  // The pads and TVs of one hall share an address, and a new device fetches every game.
  padRequestsPerAddress: rate(600, 30, 'second', 'A pad’s games, their links, and named rule sets'),
  padBytesPerAddress: rate(16e6, 4e6, 'hour', 'What pads and rule sets add to the store', BYTES),
  padsPerPlayer: most(500, 'Saved games of a player’s pad'),
  padBytes: most(MAX_PAD_BYTES, 'One of those games', BYTES),
  padBytesPerPlayer: most(2e6, 'All of those games', BYTES),
  deletedPadsPerPlayer: most(5000, 'Deleted games that a stale device cannot bring back'),
  ruleSetsPerPlayer: most(MAX_SAVED_RULE_SETS, 'Named rule sets saved with a player'),
}
