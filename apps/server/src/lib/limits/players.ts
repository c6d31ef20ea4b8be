import { MINUTE_MS } from '../clock.ts'
import { rate } from '../rate.ts'

/** Lifted by RATE_LIMITS=off. Each route counts for itself. */
export const PLAYER_RATES = {
  /** Right or wrong. */
  claimsPerAddress: rate(20, 4, MINUTE_MS),
  /** Making a key or a recovery link, unlinking and erasing. */
  linkChangesPerAddress: rate(60, 12, MINUTE_MS),
  /** A club night's phones may all be behind one address. */
  profileChangesPerAddress: rate(300, 60, MINUTE_MS),
  exportsPerAddress: rate(10, 2, MINUTE_MS),
}

export const PLAYER_SIZES = {
  devicesPerPlayer: 20,
  /** How many players that had something of their own can be joined into one. */
  holdersPerPlayer: 200,
  /** A further key takes the place of the oldest. */
  keysPerPlayer: 10,
  peoplePerPlayer: 20,
}
