export const MAX_NIGHT_ROUNDS = 20
export const MAX_NIGHT_PEOPLE = 60
