/** Lifted by RATE_LIMITS=off. */
export const CLUB_RATES = {}

export const CLUB_SIZES = {}
