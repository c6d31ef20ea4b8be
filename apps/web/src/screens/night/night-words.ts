import { MAX_NIGHT_PEOPLE, type Night, type NightStanding, type RefusalCode } from '@tenk/protocol'
import { explainForClub } from '../../clubs/words/index.ts'
import { nightWords } from '../../i18n/night.ts'
import { shownNames, type ShownName } from '../../ui/shown-name.ts'

export const explainForNight = (code: RefusalCode) =>
  code === 'limit_reached' ? nightWords.night.full(MAX_NIGHT_PEOPLE) : explainForClub(code)

/** How each member is shown. It goes by their ids, so that nobody's colour changes with their place. */
export function namesIn(standings: NightStanding[]): Partial<Record<string, ShownName>> {
  const people = [...standings].sort((one, other) => one.member.localeCompare(other.member))
  const names = shownNames(
    people.map(({ name, look }) => ({ name: name || nightWords.standings.former, look })),
  )
  return Object.fromEntries(people.map(({ member }, at) => [member, names[at]]))
}

export function winnersOf(standings: NightStanding[]): string {
  const names = namesIn(standings)
  const first = standings.filter(({ place, games }) => place === 1 && games > 0)
  // Where all have tied, nobody has won.
  if (first.length === 0 || first.length === standings.length) return nightWords.night.over
  return nightWords.night.won(first.map(({ member }) => names[member]?.name ?? ''))
}

export function headingOf({ over, round, rounds, standings }: Night): string {
  if (over) return winnersOf(standings)
  return round === 0 ? nightWords.night.arriving : nightWords.night.round(round, rounds)
}
