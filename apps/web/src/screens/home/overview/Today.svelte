<!-- @component The way to today's game, and back to another day's that is still open. -->
<script lang="ts">
  import type { Me } from '@tenk/protocol'
  import { api } from '../../../device/api.ts'
  import { dayOf, today } from '../../../ui/dates.ts'
  import { historyWords } from '../../../i18n/history.ts'
  import { t } from '../../../i18n/index.ts'
  import { me } from '../../../people/profile.svelte.ts'
  import Die from '../../../ui/Die.svelte'
  import LinkRow from '../../../ui/LinkRow.svelte'
  import { poll } from '../../../ui/request.svelte.ts'
  import { isolate } from '../../../ui/shown-name.ts'

  const { open }: { open: Me['openDaily'] } = $props()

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
    const person = me.withId(game?.person)
    if (me.isShared && person && person !== me.person)
      return historyWords.games.playedBy(isolate(person.name))
    return game?.finished ? historyWords.home.todayDone(game.turns) : historyWords.home.todayWhy
  })
</script>

{#snippet picture()}<span class="die" aria-hidden="true"><Die face={5} /></span>{/snippet}

{#each otherDays as { date, code } (code)}
  <div class="panel">
    <LinkRow
      href="r/{code}"
      title={historyWords.games.daily}
      note={dayOf(`${date}T12:00`)}
      {picture}
    >
      <span class="button small">{t.home.resume}</span>
    </LinkRow>
  </div>
{/each}
<div class="panel">
  <LinkRow href="daily" title={historyWords.home.today} {note} {picture}>
    <span class="button small">
      {!game ? historyWords.home.play : game.over ? historyWords.home.result : t.home.resume}
    </span>
  </LinkRow>
</div>

<style>
  div {
    padding-block: 0.5rem;
  }

  .die {
    display: flex;
    font-size: 1.875rem;
  }
</style>
