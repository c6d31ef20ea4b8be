<!-- @component What this browser's own check of the dice found: one line, or an alarm. -->
<script lang="ts">
  import { dailyWords } from '../i18n/daily.ts'
  import { reviewWords } from './words/index.ts'
  import type { Request } from '../ui/request.svelte.ts'
  import type { Check } from './check-dice.ts'
  import DiceAlarm from './DiceAlarm.svelte'
  import { fairPageOf } from './links.ts'
  import Mark from './Mark.svelte'

  const { id, check }: { id: string; check: Request<Check | null> } = $props()

  const audit = $derived(check.value)
</script>

{#if check.failed}
  <DiceAlarm {id} faults={[reviewWords.check.unreadable]} />
{:else if audit?.faults.length}
  <DiceAlarm {id} faults={audit.faults.map(({ kind }) => reviewWords.faults[kind])} />
{:else}
  <p class="note" role="status">
    {#if audit?.awaitsSecret}
      {dailyWords.checkedTomorrow}
    {:else if audit}
      <Mark kind="yes" />
      <a href={fairPageOf(id)} title={reviewWords.check.how}>
        {reviewWords.check.passed(audit.throws)}
      </a>
    {:else}
      <i class="spinner"></i>
      {reviewWords.check.checking}
    {/if}
  </p>
{/if}

<style>
  p {
    padding: 0.125rem 0;
    text-align: center;
    text-wrap: balance;
  }

  .spinner {
    display: inline-block;
    vertical-align: -0.125em;
  }

  a {
    padding: 0.25rem 0;
    text-decoration-color: var(--line);
    text-underline-offset: 0.25em;
  }
</style>
