<!-- @component What this browser's own check of the dice found: one line, or an alarm. -->
<script lang="ts">
  import Download from './Download.svelte'
  import Mark from './Mark.svelte'
  import { m } from '../i18n/review.ts'
  import type { Study } from './study.svelte.ts'

  const { study }: { study: Study } = $props()

  const { audit, trouble } = $derived(study)
  const faults = $derived([...new Set(audit?.faults.map(({ kind }) => kind))])
</script>

{#if faults.length > 0 || (!audit && trouble === 'missing')}
  <div class="alarm stack" role="alert" {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
    <h2><Mark kind="no" /> {m.check.failed}</h2>
    <ul>
      {#each faults as kind (kind)}
        <li>{m.faults[kind]}</li>
      {:else}
        <li>{m.check.unchecked}</li>
      {/each}
    </ul>
    <p><strong>{m.check.failedWhy}</strong></p>
    <div class="split">
      <Download id={study.id} /><a class="button" href="fair">{m.fair.title}</a>
    </div>
  </div>
{:else}
  <p class="line note" role="status">
    {#if audit}
      <Mark kind="yes" />
      <a href="fair" title={m.check.how}>{m.check.passed(audit.throws)}</a>
    {:else}
      {trouble ? m.page.unreachable : m.check.checking}
    {/if}
  </p>
{/if}

<style>
  .line {
    padding: 0.25rem 0;
    text-align: center;
    text-wrap: balance;
  }

  .line a {
    padding: 0.25rem 0;
    text-decoration-color: var(--line);
    text-underline-offset: 0.25em;
  }

  .alarm {
    padding: 1rem;
    border: 3px solid var(--alarm);
    border-radius: var(--radius);
    background: #8c1d12;
    color: #fff;
    --raised: #4d0e07;
  }

  h2 {
    font-size: min(1.375rem, 5.4vw);
  }

  ul {
    padding-left: 1.25rem;
    list-style: disc;
  }
</style>
