<!-- @component
One line of a list: a picture, a title over a note, and what comes at its end. With `href` or
`onclick` the whole row is the control, so its end must hold no other.
-->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Component, Snippet } from 'svelte'
  import type { HTMLAnchorAttributes, HTMLAttributes } from 'svelte/elements'
  import { Action } from './action.svelte.ts'

  interface Props
    extends HTMLAttributes<HTMLElement>, Pick<HTMLAnchorAttributes, 'download' | 'target'> {
    title: string
    note?: string | undefined
    href?: string | undefined
    /** The row shows that it waits for what this returns, and ignores taps until then. */
    onclick?: (() => unknown) | undefined
    icon?: Component | undefined
    /** A face or a number, or anything else that is about as large as an avatar. */
    picture?: string | Snippet | undefined
    /** Outlined in brass, as what is chosen or what to do next. */
    current?: boolean
    danger?: boolean
    /** An arrow, if it is absent and the row is a control. */
    children?: Snippet | undefined
  }
  const {
    title,
    note,
    icon: Icon,
    picture,
    current,
    danger,
    onclick,
    children,
    ...rest
  }: Props = $props()

  const action = new Action()

  const tag = $derived(rest.href !== undefined ? 'a' : onclick ? 'button' : 'div')
</script>

<svelte:element
  this={tag}
  type={tag === 'button' ? tag : undefined}
  aria-busy={action.waiting || undefined}
  onclick={onclick && (() => action.guard(onclick))}
  {...rest}
  class={['line row', { current, danger }]}
>
  {#if typeof picture === 'function'}
    {@render picture()}
  {:else if Icon || picture}
    <span class="picture" aria-hidden="true">
      {#if Icon}<Icon />{:else}{picture}{/if}
    </span>
  {/if}
  <span class="grow">
    <strong>{title}</strong>
    {#if note}<span class="note">{note}</span>{/if}
  </span>
  {#if children}{@render children()}{:else if tag !== 'div'}<ChevronRight />{/if}
</svelte:element>

<style>
  .line {
    flex: none;
    flex-wrap: wrap;
    row-gap: 0.125rem;
    width: 100%;
    min-height: 3.5rem;
    padding: 0.375rem min(0.75rem, 3.5vw);
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--lift);
    text-align: start;
    text-decoration: none;
    transition: transform 80ms;
  }

  /* The rows of a card share its ground. */
  :global(.panel) .line {
    width: calc(100% + 0.75rem);
    min-height: 2.75rem;
    margin-inline: -0.375rem;
    padding: 0.125rem 0.25rem;
    border-radius: 0.75rem;
    box-shadow: none;
  }

  .current {
    border-color: var(--accent);
  }

  .danger {
    color: var(--alarm);
  }

  :is(a, button):active {
    transform: scale(0.985);
  }

  @media (hover: hover) {
    :is(a, button):hover {
      background: var(--raised);
    }
  }

  .picture {
    display: grid;
    flex: none;
    place-content: center;
    width: min(2.25rem, 12vw);
    height: min(2.25rem, 12vw);
    border-radius: 50%;
    background: var(--raised);
    font-size: min(1.0625rem, 6vw);
    font-weight: 800;
  }

  .grow {
    display: grid;
    flex-basis: min(6rem, 40%);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 700;
  }

  .note {
    font-size: 0.8125rem;
  }
</style>
