<!-- @component A row at a table that does something about its club. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import Plus from '@lucide/svelte/icons/plus'
  import { Action } from '../ui/action.svelte.ts'

  interface Props {
    title: string
    note: string
    /** It either leads somewhere, or sends something. */
    href?: string
    onclick?: () => unknown
    /** It waits for this person's answer. */
    marked?: boolean
  }
  const { title, note, href, onclick = () => undefined, marked = false }: Props = $props()

  const action = new Action()
</script>

{#snippet body()}
  <span class="emoji" aria-hidden="true">🏠</span>
  <span class="grow"><strong>{title}</strong> <span class="note">{note}</span></span>
  {#if href}<ChevronRight />{:else}<Plus />{/if}
{/snippet}

{#if href}
  <a class="offer panel row" {href}>{@render body()}</a>
{:else}
  <button
    class={['offer panel row', { marked }]}
    aria-busy={action.waiting}
    onclick={() => action.guard(onclick)}
  >
    {@render body()}
  </button>
{/if}

<style>
  .offer {
    flex: none;
    width: 100%;
    padding: 0.5rem 0.75rem;
    border: 1px solid transparent;
    background: var(--raised);
    line-height: 1.25;
    text-align: start;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  .marked {
    border-color: var(--accent);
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
