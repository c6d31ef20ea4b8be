<!-- @component The review's figures, folded away until they are asked for. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronUp from '@lucide/svelte/icons/chevron-up'
  import type { Audit } from '@tenk/client'
  import type { Review } from '@tenk/protocol'
  import type { GameRecord } from '@tenk/rules'
  import { reviewWords } from '../../results/words/index.ts'
  import { exactnessOf } from '../../results/sentences.ts'
  import type { ShownName } from '../../ui/shown-name.ts'
  import Breakdown from './Breakdown.svelte'
  import Chart from './Chart.svelte'
  import DiceCheckDetails from './DiceCheckDetails.svelte'
  import FaceCounts from './FaceCounts.svelte'
  import LuckTable from './LuckTable.svelte'
  import PlayerPicker from './PlayerPicker.svelte'

  interface Props {
    id: string
    record: GameRecord
    review: Review | null
    names: ShownName[]
    audit: Audit | null
    /** How many moves the replay has shown. */
    cursor: number
  }
  let { id, record, review, names, audit, cursor = $bindable() }: Props = $props()

  let open = $state(false)
  let player = $derived(record.winner ?? 0)
</script>

<button class="panel row" aria-expanded={open} onclick={() => (open = !open)}>
  <span class="grow">
    <strong>{reviewWords.page.statistics}</strong>
    <span class="note">{reviewWords.page.statisticsWhy}</span>
  </span>
  {#if open}<ChevronUp />{:else}<ChevronDown />{/if}
</button>
{#if open}
  {#if review}
    <Chart {review} {names} {player} {cursor} onpoint={(at) => (cursor = at)}>
      {#if names.length > 1}<PlayerPicker {names} {player} onpick={(at) => (player = at)} />{/if}
      <p class="note">{exactnessOf(record, review)}</p>
    </Chart>
  {/if}
  <div class="columns">
    {#if review}
      <LuckTable {review} {names} />
      {#if names.length === 2}<Breakdown {review} {names} {player} />{/if}
    {/if}
    <FaceCounts {record} />
    {#if audit?.faults.length === 0}<DiceCheckDetails {id} {audit} />{/if}
  </div>
{/if}

<style>
  button {
    padding-block: 0.625rem;
    border: 1px solid transparent;
    background: var(--raised);
    text-align: start;
    overflow-wrap: anywhere;
  }

  button .note {
    display: block;
  }

  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  .columns > :global(*) {
    flex: 1 1 22rem;
  }
</style>
