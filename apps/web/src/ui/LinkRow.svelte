<!-- @component A row that leads somewhere: a picture, a title over a note, and what comes at its end. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Snippet } from 'svelte'

  interface Props {
    href: string
    title: string
    note: string
    /** An emoji, or anything else that is about as large as an avatar. */
    picture: string | Snippet
    /** An arrow, if absent. */
    children?: Snippet
  }
  const { href, title, note, picture, children }: Props = $props()
</script>

<a class="row" {href}>
  {#if typeof picture === 'string'}
    <span class="emoji" aria-hidden="true">{picture}</span>
  {:else}
    {@render picture()}
  {/if}
  <span class="grow"><strong>{title}</strong> <span class="note">{note}</span></span>
  {#if children}{@render children()}{:else}<ChevronRight />{/if}
</a>

<style>
  a {
    flex-wrap: wrap;
    row-gap: 0.125rem;
    min-height: 2.75rem;
    text-decoration: none;
  }

  a > :global(:last-child) {
    margin-left: auto;
  }

  .emoji {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.875rem;
    height: 1.875rem;
    border-radius: 50%;
    background: var(--raised);
  }

  .grow {
    display: grid;
    flex-basis: 6rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .note {
    font-size: 0.8125rem;
  }
</style>
