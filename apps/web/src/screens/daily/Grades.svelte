<!-- @component A square for each turn, which says by colour and sign how well it was chosen. -->
<script lang="ts">
  import { dailyWords } from '../../i18n/daily.ts'
  import { GRADES, type Grade } from './grades.ts'

  const { grades }: { grades: Grade[] } = $props()

  const SIGNS = { best: '✓', slip: '–', costly: '!' }
</script>

{#snippet square(grade: Grade)}<i class={grade} aria-hidden="true">{SIGNS[grade]}</i>{/snippet}

<ol aria-label={dailyWords.grades.title}>
  {#each grades as grade, at (at)}
    <li>{@render square(grade)}<span class="unseen">{dailyWords.grades[grade]}</span></li>
  {/each}
</ol>
<p class="note" aria-hidden="true">
  {#each GRADES as grade (grade)}<span>
      {@render square(grade)}
      {dailyWords.grades[grade]}
    </span>{/each}
</p>

<style>
  ol,
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1875rem;
  }

  li {
    position: relative;
  }

  p {
    column-gap: 0.75rem;
    font-size: 0.75rem;
  }

  i {
    display: inline-grid;
    place-content: center;
    width: 1.375em;
    height: 1.375em;
    border-radius: 0.25em;
    background: #8fcf63;
    color: var(--ink);
    font-style: normal;
    font-weight: 800;
  }

  .slip {
    background: #ffd23f;
  }

  .costly {
    background: #ff7a68;
  }
</style>
