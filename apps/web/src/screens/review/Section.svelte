<script lang="ts">
  import type { Snippet } from 'svelte'
  import { m } from '../../i18n/review.ts'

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
  <div class="row">
    <h2 class="label grow" {id}>{title}</h2>
    {#if estimate}<span class="estimate">{m.page.estimate}</span>{/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    min-width: 0;
  }

  .estimate {
    padding: 0.0625rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    color: var(--muted);
    font-size: 0.75rem;
  }
</style>
