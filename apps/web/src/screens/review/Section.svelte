<script lang="ts">
  import type { Snippet } from 'svelte'
  import { reviewWords } from '../../results/words/index.ts'

  interface Props {
    title: string
    /** Its figures are not exact. */
    estimate?: boolean
    children: Snippet
  }
  const { title, estimate = false, children }: Props = $props()
  const id = $props.id()
</script>

<section class="panel stack" aria-labelledby={id}>
  <div class="row head">
    <h2 class="label" {id}>{title}</h2>
    {#if estimate}<span class="estimate">{reviewWords.page.estimate}</span>{/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    container-type: inline-size;
    min-width: 0;
    padding-inline: min(0.875rem, 4vw);
  }

  .head {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0.25rem;
  }

  .estimate {
    padding: 0.0625rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    color: var(--muted);
    font-size: 0.75rem;
  }
</style>
