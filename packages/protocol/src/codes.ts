/** Why a command, connection or request is refused, each with its plain English message. */
export const REFUSALS = {
  bad_request: 'The request is malformed.',
  not_host: 'Only the host can do that.',
  not_seated: 'That needs a seat of your own at this table.',
  wrong_phase: 'That cannot be done at this point of the game.',
  room_full: 'The table is full.',
  invalid_name: 'A name can have up to 15 characters.',
  stale: 'The table has changed since you looked.',
  not_your_turn: 'It is not your turn.',
  illegal_hold: 'Hold at least one die from this throw, and only dice that score.',
  must_roll: 'All the dice have scored, so you must throw them again.',
  below_opening: 'Your hand is too small to get on the board.',
  below_minimum: 'Your hand is below the least that may be banked.',
  rate_limited: 'Too many requests. Try again in a moment.',
  unavailable: 'The server cannot do that just now. Try again.',
  room_locked: 'The host has locked this table.',
  no_such_seat: 'That seat is not at this table.',
  not_stalled: 'That player has not kept the table waiting for a minute.',
  invalid_text: 'A message needs 1 to 280 characters, and can have up to 2,400 bytes.',
  invalid_key: 'This link has been used already, or has expired.',
  room_not_found: 'There is no table with this code.',
  room_damaged: 'What is stored of this table cannot be read.',
  game_not_found: 'There is no game with this id.',
  wrong_password: 'Starting a table on this server needs its password.',
  token_needed: 'Send a token, as Authorization: Bearer TOKEN or as Tenk-Token: TOKEN.',
  forbidden: 'That is not open to you.',
  put_out: 'The host has asked you to leave this table.',
  room_private: 'This table is private. Ask its host for the link.',
  not_member: 'Only the members of this club can do that.',
  not_organiser: 'Only an organiser of this club can do that.',
  wrong_invite: 'This invite is wrong, or has been replaced.',
  last_organiser: 'A club needs an organiser. Give someone else the role first.',
  table_in_club: 'This table belongs to a club already.',
  club_not_found: 'There is no club with this code.',
  limit_reached: 'There are as many of these as there can be.',
  name_taken: 'One of your people has this name already.',
  too_large: 'The request is too large.',
  not_found: 'There is nothing at this address.',
} as const

export type RefusalCode = keyof typeof REFUSALS

export interface Refusal {
  ok: false
  code: RefusalCode
  message: string
}

/** `ok` means saved. */
export type Answer = { ok: true } | Refusal

export function refusal(code: RefusalCode, message: string = REFUSALS[code]): Refusal {
  return { ok: false, code, message }
}

export function isWorthResending(code: RefusalCode): boolean {
  return code === 'rate_limited' || code === 'unavailable'
}
