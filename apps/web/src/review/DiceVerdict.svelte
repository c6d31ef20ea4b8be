<!-- @component What this browser's own check of the dice found: one line, or an alarm. -->
<script lang="ts">
  import Mark from './Mark.svelte'
  import { m } from './messages/index.ts'
  import type { Study } from './study.svelte.ts'

  const { study }: { study: Study } = $props()

  const { audit, trouble } = $derived(study)
  const faults = $derived([...new Set(audit?.faults.map(({ kind }) => kind))])
</script>

{#if faults.length > 0 || (!audit && trouble === 'missing')}
  <div class="alarm stack" role="alert" {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
    <h2><Mark kind="no" /> {m.verdict.failed}</h2>
    <ul>
      {#each faults as kind (kind)}
        <li>{m.faults[kind]}</li>
      {:else}
        <li>{m.verdict.unchecked}</li>
      {/each}
    </ul>
    <p><strong>{m.verdict.failedWhy}</strong> <a href="fair">{m.verdict.how}</a></p>
  </div>
{:else}
  <p class="line note" role="status">
    {#if audit}
      <a href="fair" title={m.verdict.how}><Mark kind="yes" /> {m.verdict.passed(audit.throws)}</a>
    {:else}
      {trouble ? m.page.unreachable : m.verdict.checking}
    {/if}
  </p>
{/if}

<style>
  .line {
    text-align: center;
  }

  .line a {
    display: inline-block;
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
  }

  h2 {
    font-size: 1.375rem;
  }

  ul {
    padding-left: 1.25rem;
    list-style: disc;
  }
</style>
