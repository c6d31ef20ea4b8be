/** Lifted by RATE_LIMITS=off. */
export const DAILY_RATES = {}

export const DAILY_SIZES = {}
