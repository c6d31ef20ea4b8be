import { madeUpName, type GameRecord } from '@tenk/rules'
import { api } from '../../device/api.ts'
import { hasToken } from '../../device/memory.ts'
import { me } from '../../people/profile.svelte.ts'
import { Request } from '../../ui/request.svelte.ts'
import { asYou, shownNames, type ShownName } from '../../ui/shown-name.ts'

/** A game's players. One who had no name is "You" to themselves, as at the table. */
export function namesIn(id: () => string, record: () => GameRecord): { value: ShownName[] } {
  const seats = $derived(
    record().players.map((name, at) => ({ name, bot: record().bots?.[at] ?? null })),
  )
  const nameless = $derived.by(() => {
    const [only, other] = seats.filter(({ bot }) => !bot)
    return only && !other && madeUpName(only.name) ? seats.indexOf(only) : -1
  })
  const places = new Request(
    (signal) =>
      api('GET /api/me/games/:id/places', { id: id(), query: { person: me.only }, signal }),
    { key: id, when: () => nameless >= 0 && hasToken() },
  )
  const isOwn = $derived(places.value?.you.includes(nameless))
  const names = $derived(
    shownNames(seats).map((who, at) => (isOwn && at === nameless ? asYou(who) : who)),
  )
  return {
    get value() {
      return names
    },
  }
}
