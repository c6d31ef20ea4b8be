<!-- @component This round's tables, with how far each one is. -->
<script lang="ts">
  import type { Night } from '@tenk/protocol'
  import type { Snippet } from 'svelte'
  import { locale } from '../../i18n/index.ts'
  import { nightWords } from '../../i18n/night.ts'
  import Name from '../../ui/Name.svelte'
  import { namesIn } from './night-words.ts'

  interface Props {
    night: Night
    /** Each table's title leads to it. */
    linked?: boolean
    /** Goes with each table that is in play. */
    action?: Snippet<[code: string, number: number]>
  }
  const { night, linked = false, action }: Props = $props()

  const names = $derived(namesIn(night.standings))
</script>

<ul class="tables" aria-label={nightWords.tables.title}>
  {#each night.tables as { code, number, phase, members, left, away, scores, toMove } (code)}
    {const title = $derived(nightWords.tables.table(number))}
    <li class="panel">
      <div class="row head">
        <h2>
          {#if linked}<a href="r/{code}">{title}</a>{:else}{title}{/if}
        </h2>
        {#if phase === 'playing'}
          <progress
            aria-label={nightWords.tables.progress}
            max={night.rules.target}
            value={Math.max(0, ...scores.map((score) => score ?? 0))}
          ></progress>
        {:else}
          <span class="state">{nightWords.tables[phase]}</span>
        {/if}
        {#if phase !== 'over'}{@render action?.(code, number)}{/if}
      </div>
      {#each members as member, seat (member)}
        {const who = $derived(names[member])}
        {const score = $derived(scores[seat] ?? null)}
        <p class={['row', { toMove: member === toMove, left: left.includes(member) }]}>
          {#if who}<Name {who} />{/if}
          {#if member === toMove}<span class="unseen">{nightWords.tables.toMove}</span>{/if}
          {#if away.includes(member)}<small class="fault">{nightWords.standings.away}</small>{/if}
          <span class="number">{score === null ? '' : locale.format.num(score)}</span>
        </p>
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns, 1), minmax(0, 1fr));
    align-content: start;
    gap: 0.5em;
  }

  li {
    padding: 0.4em 0.75em;
    border-radius: min(1em, 5vw);
  }

  .row {
    justify-content: space-between;
    gap: 0 0.5em;
  }

  .head {
    flex-wrap: wrap;
    margin-bottom: 0.15em;
  }

  h2,
  .state {
    color: var(--muted);
    font-size: 0.875em;
  }

  a {
    display: block;
    line-height: 1.75rem;
  }

  progress {
    flex: 1 1 2em;
    width: 0;
    height: 0.4em;
    overflow: hidden;
    border: 0;
    border-radius: 1em;
    appearance: none;
    background: var(--ground);
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--good);
  }

  progress::-moz-progress-bar {
    background: var(--good);
  }

  small {
    flex: 1 0 auto;
  }

  .toMove {
    color: var(--accent);
  }

  .left {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
