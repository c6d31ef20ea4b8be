// What a game in play needs of the rules' description. It is kept apart from the presets and the
// table of fields, so that the first page does not have to load those.

export const MAX_PLAYERS = 10

/** Under an exact finish, the first to hit the target wins. */
export const hasFinalRound = (rules: { finalRound: boolean; exactFinish?: boolean }) =>
  rules.finalRound && !rules.exactFinish

/** What four, five and six of a kind are worth under `fixed`, unless the rule set says otherwise. */
export const FIXED_DEFAULTS = { fourOfAKind: 1000, fiveOfAKind: 2000, sixOfAKind: 3000 }
