<!-- @component The way to the review, with its gist once that is known. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { reviewWords } from '../../../results/words/index.ts'

  const { id, gist }: { id: string; gist: string } = $props()
</script>

<a class="panel row" href="g/{id}">
  <span class="emoji" aria-hidden="true">📈</span>
  <span class="grow">
    <strong>{reviewWords.page.open}</strong> <span class="note">{gist}</span>
  </span>
  <ChevronRight />
</a>

<style>
  a {
    padding: 0.5rem 0.75rem;
    border: 1px solid transparent;
    background: var(--raised);
    line-height: 1.25;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  .emoji {
    font-size: 1.25rem;
  }

  @container (max-width: 18rem) {
    .emoji {
      display: none;
    }
  }

  .note {
    display: block;
    font-size: 0.8125rem;
  }
</style>
