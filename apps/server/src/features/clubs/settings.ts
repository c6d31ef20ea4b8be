import {
  MAX_CLUB_NAME,
  MAX_CLUB_RULE_SETS,
  MAX_RULE_SET_NAME,
  refusal,
  type ClubRules,
} from '@tenk/protocol'
import { resolveRules, type RulesChoice } from '@tenk/rules'
import type { ClubRow } from './store/tables.ts'
import type { Change } from './access.ts'
import { isTimeZone } from './months.ts'
import { drawInvite, nameWithin } from './names.ts'
import { startRecount } from './recount.ts'

export const badClubName = () =>
  refusal('invalid_name', `A club's name needs 1 to ${MAX_CLUB_NAME} characters.`)

export const changeClub =
  (change: { name?: string; timeZone?: string }): Change<void> =>
  async (stores, { club }) => {
    const name = nameWithin(change.name ?? club.name, MAX_CLUB_NAME)
    const { timeZone = club.time_zone } = change
    const moved = timeZone !== club.time_zone
    if (!name) return badClubName()
    if (moved && !isTimeZone(timeZone)) {
      return refusal('bad_request', 'timeZone must be a name such as Europe/Berlin.')
    }
    const named_after = name === club.name ? club.named_after : null
    await stores.clubs.update(club.code, { name, named_after, time_zone: timeZone })
    return moved ? startRecount(stores, club.code) : undefined
  }

/** Leaves a game out of the standings and records, or puts it back. It stays in the list. */
export const leaveOut =
  (id: string, leftOut: boolean): Change<void> =>
  async (stores, { club }) => {
    const game = await stores.games.find(id)
    if (game?.club !== club.code) return refusal('not_found', 'The club has no such game.')
    return stores.totals.around([id], () => stores.games.update(id, { left_out: Number(leftOut) }))
  }

/** The invitations that tables have given end with it. */
export const replaceInvite: Change<ClubRow> = async (stores, { club }) => {
  const invite = drawInvite()
  await stores.clubs.update(club.code, { invite })
  await stores.invitations.drop(club.code)
  return { ...club, invite }
}

export const ruleSetsOf = (club: ClubRow) => JSON.parse(club.rule_sets) as ClubRules[]

export const putRuleSet =
  (id: string, sent: { name: string; rules: RulesChoice }): Change<void> =>
  async (stores, { club }) => {
    const name = nameWithin(sent.name, MAX_RULE_SET_NAME)
    if (!name) {
      return refusal(
        'invalid_name',
        `A rule set's name needs 1 to ${MAX_RULE_SET_NAME} characters.`,
      )
    }
    const kept = ruleSetsOf(club)
    const place = kept.findIndex((it) => it.id === id)
    const added = { id, name, ...resolveRules(sent.rules) }
    const ruleSets = place < 0 ? [...kept, added] : kept.with(place, added)
    if (ruleSets.length > MAX_CLUB_RULE_SETS) {
      return refusal('limit_reached', `A club keeps up to ${MAX_CLUB_RULE_SETS} rule sets.`)
    }
    return stores.clubs.update(club.code, { rule_sets: JSON.stringify(ruleSets) })
  }

export const dropRuleSet =
  (id: string): Change<void> =>
  (stores, { club }) => {
    const kept = ruleSetsOf(club).filter((it) => it.id !== id)
    return stores.clubs.update(club.code, { rule_sets: JSON.stringify(kept) })
  }
