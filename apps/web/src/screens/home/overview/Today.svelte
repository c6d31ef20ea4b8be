<!-- @component Tells how today's game stands, and leads back to another day's that is still open. -->
<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar'
  import type { Me } from '@tenk/protocol'
  import { api } from '../../../device/api.ts'
  import { historyWords } from '../../../i18n/history.ts'
  import { t } from '../../../i18n/index.ts'
  import { me } from '../../../people/profile.svelte.ts'
  import { dayOf, today } from '../../../ui/dates.ts'
  import { poll } from '../../../ui/request.svelte.ts'
  import Row from '../../../ui/Row.svelte'
  import { isolate } from '../../../ui/shown-name.ts'

  const { open, ontoday }: { open: Me['openDaily']; ontoday: (note?: string) => void } = $props()

  const PAUSE_MS = 60_000

  // The link works without an answer, so a failure needs no word.
  const day = poll((signal) => api('GET /api/daily/:date', { date: today(), signal }), PAUSE_MS)
  const otherDays = $derived(open.filter(({ date }) => date !== today()))
  // `open` is asked for more often, and so is the first to show that midnight has passed.
  const game = $derived(
    otherDays.some(({ date }) => date === day.value?.date) ? null : day.value?.game,
  )
  /** The day's game is one for all who share a device. */
  const note = $derived.by(() => {
    if (!game) return undefined
    const person = me.withId(game.person)
    if (me.isShared && person && person !== me.person)
      return historyWords.games.playedBy(isolate(person.name))
    if (game.finished) return historyWords.home.todayDone(game.turns)
    return game.over ? historyWords.games.unfinished : t.home.resume
  })
  $effect(() => ontoday(note))
</script>

{#each otherDays as { date, code } (code)}
  <Row
    href="r/{code}"
    icon={Calendar}
    title={historyWords.games.daily}
    note={dayOf(`${date}T12:00`)}
  >
    <span class="button small">{t.home.resume}</span>
  </Row>
{/each}
