<!-- @component The dice that were kept in this turn, throw by throw, and what they come to. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete'
  import { locale, t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import Faces from '../../ui/Faces.svelte'
  import type { Draft } from './pad-game.ts'

  interface Props {
    draft: Draft
    hand: number
    /** The hand that the turn may begin with, or began with. */
    offered?: number
    ontakeover: () => void
    onerase: () => void
  }
  const { draft, hand, offered, ontakeover, onerase }: Props = $props()

  const { kept, faces, takeOver } = $derived(draft)
  const empty = $derived(kept.length + faces.length === 0 && !takeOver)
</script>

<div class="tray row">
  {#if empty && offered}
    <span class="note grow">{t.house.offer.tray}</span>
    <button class="button small ivory" aria-keyshortcuts="T" onclick={ontakeover}>
      {t.house.offer.take(offered)}
    </button>
  {:else}
    <span class="note">{t.table.kept}</span>
    <span class="dice grow">
      {#if takeOver}<span class="number earlier">{locale.format.num(offered ?? 0)}</span>{/if}
      {#each kept as earlier, at (at)}<span class="earlier"><Faces faces={earlier} /></span>{/each}
      {#if faces.length > 0}<Faces {faces} />{/if}
    </span>
    <span class="number">{locale.format.num(hand)}</span>
    <span data-fast>
      <button
        class="button small"
        aria-label={padWords.eraseDie}
        aria-disabled={empty}
        onclick={onerase}
      >
        <Delete />
      </button>
    </span>
  {/if}
</div>

<style>
  .tray {
    gap: 0.5rem;
    min-height: 3rem;
    padding: 0.25rem 0.375rem 0.25rem 0.75rem;
    border-radius: 0.875rem;
    background: var(--panel);
    flex-wrap: wrap;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.5rem;
    min-width: min-content;
    font-size: min(1rem, 5vw);
  }

  .earlier {
    display: flex;
    opacity: 0.65;
  }
</style>
