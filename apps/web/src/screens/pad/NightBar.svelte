<!-- @component Leads back to the night, and says who has left or come to the table meanwhile. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import type { PadNight } from '@tenk/protocol'
  import { MAX_PLAYERS } from '@tenk/rules'
  import { isolate } from '../../ui/shown-name.ts'
  import { playerFor } from './night-result.ts'
  import { nightSender } from './night-sender.svelte.ts'
  import type { Pad } from './pad.svelte.ts'
  import { padWords } from './words/index.ts'

  const { pad, night }: { pad: Pad; night: PadNight } = $props()

  const { game, kept } = $derived(pad)
  const names = $derived(kept.names.slice(0, game.scores.length))
  const seen = $derived(nightSender.seen.get(kept.id))
  const excused = $derived(
    names.findIndex((_, player) => {
      const member = night.members[player]
      return seen && member && !seen.table.members.includes(member) && !game.out.includes(player)
    }),
  )
  const late = $derived(seen?.seated.find((who) => playerFor(night, names, who) < 0))
  const hasRoom = $derived(game.closer === null && names.length < MAX_PLAYERS)
</script>

<nav class="row" aria-label={padWords.night.back}>
  <a class="row" href="night/{night.club}">
    <ChevronLeft />{padWords.night.place(night.round, night.number)}
  </a>
</nav>
{#if !game.over}
  <div role="status">
    {#if seen === null || seen?.table.phase === 'over'}
      <p class="note fault">{padWords.night[seen ? 'closed' : 'noTable']}</p>
    {:else if excused >= 0}
      <p class="row">
        <span class="grow note">{padWords.night.excused(pad.nameOf(excused))}</span>
        <button class="button small" onclick={() => pad.write({ type: 'quit', player: excused })}>
          {padWords.players.confirmLeave('').yes}
        </button>
      </p>
    {:else if late && hasRoom}
      <p class="row">
        <span class="grow note">{padWords.night.seated(isolate(late.name))}</span>
        <button class="button small" onclick={() => pad.dealIn(late.name, late.member)}>
          {padWords.players.dealIn}
        </button>
      </p>
    {/if}
  </div>
{/if}

<style>
  a {
    gap: 0.125rem;
    min-height: 1.75rem;
    color: var(--text);
    font-weight: 700;
    text-decoration: none;
  }

  div {
    display: contents;
  }
</style>
