/** Lifted by RATE_LIMITS=off. */
export const HISTORY_RATES = {}

export const HISTORY_SIZES = {}
