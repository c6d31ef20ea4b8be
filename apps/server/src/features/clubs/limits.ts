import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../lib/clock.ts'
import { rate } from '../../lib/rate.ts'

/** Lifted by RATE_LIMITS=off. */
export const CLUB_RATES = {
  /** Each of a class of 60 may make one, and try again. */
  clubsPerAddress: rate(120, 6, MINUTE_MS),
  /** For each route that changes a club. A whole club may join from one room's network. */
  clubChangesPerAddress: rate(600, 5, SECOND_MS),
  /** Each is kept for good. A pub may put in a whole evening's at once. */
  realDiceGamesPerAddress: rate(120, 60, HOUR_MS),
  /** An open page asks every four seconds. */
  clubPagesPerAddress: rate(1200, 60, SECOND_MS),
  clubFilesPerAddress: rate(120, 12, MINUTE_MS),
}

export const CLUB_SIZES = {
  clubsPerPlayer: 20,
  membersPerClub: 100,
  /** Those who have left count too, since their rows stay. */
  membersEverPerClub: 1000,
}
