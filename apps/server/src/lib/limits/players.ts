/** Lifted by RATE_LIMITS=off. */
export const PLAYER_RATES = {}

export const PLAYER_SIZES = {}
