/** Lifted by RATE_LIMITS=off. */
export const ALERT_RATES = {}

export const ALERT_SIZES = {}
