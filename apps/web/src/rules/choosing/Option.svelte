<!-- @component One rule set in the list. Tapping the one that is chosen does nothing. -->
<script lang="ts">
  import { sheetWords } from '../../i18n/sheets.ts'
  import SendButton from '../../ui/SendButton.svelte'
  import { gameWords } from '../words/index.ts'

  interface Props {
    name: string
    about: string
    chosen: boolean
    onchoose: () => unknown
    onedit?: () => void
    /** About how long a game takes. */
    minutes?: number
  }
  const { name, about, chosen, onchoose, onedit, minutes }: Props = $props()
</script>

<li class={['row', { chosen }]}>
  <SendButton class="option" aria-pressed={chosen} onclick={() => chosen || onchoose()}>
    <span class="head">
      <strong><bdi>{name}</bdi></strong>
      {#if minutes}<span class="note">{gameWords.about(minutes)}</span>{/if}
    </span>
    <span class="note">{about}</span>
  </SendButton>
  {#if onedit}<button class="link" onclick={onedit}>{sheetWords.rules.editHouse}</button>{/if}
</li>

<style>
  li {
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--lift);
  }

  .chosen {
    border-color: var(--accent);
  }

  li > :global(.option) {
    display: grid;
    flex: 1 1 10rem;
    padding: 0.4375rem 0.75rem;
    border-radius: var(--radius);
    text-align: start;
    overflow-wrap: anywhere;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.5rem;
  }

  .link {
    min-height: 2.75rem;
    padding: 0 0.75rem;
  }
</style>
