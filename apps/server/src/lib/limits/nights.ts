/** Lifted by RATE_LIMITS=off. */
export const NIGHT_RATES = {}

export const NIGHT_SIZES = {}
