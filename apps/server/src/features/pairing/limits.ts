import { most, rate } from '../../lib/rate.ts'

export const PAIRING_LIMITS = {
  // A page asks once a second, and a whole class may wait behind one router.
  pairingPerAddress: rate(600, 40, 'second', 'Asking for a stranger'),
  // Every two make a table, which needs no password.
  placesPerAddress: rate(60, 20, 'minute', 'New places in the queue for a stranger'),
  avoidedPerPlayer: most(1000, 'Strangers that a player asks not to meet again'),
}
