import { MINUTE_MS } from '../../lib/clock.ts'
import { rate } from '../../lib/rate.ts'

/** Lifted by RATE_LIMITS=off. Each route counts for itself. */
export const PLAYER_RATES = {
  /** Keys and recovery links that were wrong. Past it, right ones are refused too. */
  wrongKeysPerAddress: rate(60, 12, MINUTE_MS),
  /** Making or claiming a key or a recovery link, unlinking and erasing. */
  linkChangesPerAddress: rate(240, 60, MINUTE_MS),
  /** A club night's phones may all be behind one address. */
  profileChangesPerAddress: rate(600, 120, MINUTE_MS),
  exportsPerAddress: rate(10, 2, MINUTE_MS),
}

export const PLAYER_SIZES = {
  devicesPerPlayer: 20,
  /** A player's id, with the former ones whose tables are still being moved to it. */
  holdersPerPlayer: 8,
  /** A further key takes the place of the oldest. */
  keysPerPlayer: 10,
  peoplePerPlayer: 20,
}
