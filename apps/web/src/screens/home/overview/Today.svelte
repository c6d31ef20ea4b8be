<!-- @component The way to today's game: to start it, to go on with it, or to its result. -->
<script lang="ts">
  import type { Daily } from '@tenk/protocol'
  import { api } from '../../../device/api.ts'
  import { today } from '../../../device/today.ts'
  import { h } from '../../../i18n/history.ts'
  import { t } from '../../../i18n/index.ts'
  import Die from '../../../ui/Die.svelte'
  import LinkRow from '../../../ui/LinkRow.svelte'
  import { poll } from '../../../ui/poll.svelte.ts'

  const PAUSE_MS = 60_000

  // The link works without an answer, so a failure needs no word.
  const day = poll((signal) => api<Daily>('GET', `daily/${today()}`, undefined, signal), PAUSE_MS)
  const game = $derived(day.value?.game)
</script>

<div class="panel">
  <LinkRow
    href="daily"
    title={h.home.today}
    note={game?.finished ? h.home.todayDone(game.turns) : h.home.todayWhy}
  >
    {#snippet picture()}<span class="die" aria-hidden="true"><Die face={5} /></span>{/snippet}
    <span class="button small">
      {!game ? h.home.play : game.over ? h.home.result : t.home.resume}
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
