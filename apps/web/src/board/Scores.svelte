<script lang="ts">
  import { t } from '../i18n/index.ts'
  import type { ScoreProps } from './props.ts'
  import ScoreRow from './ScoreRow.svelte'

  interface Props {
    /** In order of play. */
    rows: ScoreProps[]
    target: number
    /** Lets the players stand in two columns. */
    paired?: boolean
    /** Puts the points of the turn in figures, where no board shows them. */
    showsHand?: boolean
  }
  const { rows, target, paired = false, showsHand = false }: Props = $props()

  const ROWS_IN_ONE_COLUMN = 4

  const crowd = $derived(rows.length > ROWS_IN_ONE_COLUMN)
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<ol
  class={['scrolls', { crowd, paired: paired && rows.length > 1 }]}
  aria-label={t.table.scores}
  tabindex="0"
>
  {#each rows as row, player (player)}<ScoreRow {...row} {target} {showsHand} />{/each}
</ol>

<style>
  ol {
    --pad: 0.3em 0.45em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.25rem 0.375rem;
  }

  .paired {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    font-size: 0.875rem;
  }

  @media (max-width: 34.9em), (max-height: 33.7em) {
    .crowd {
      --avatar: none;
      --pad: 0.1em 0.4em 0.25em;
      row-gap: 0.125rem;
      font-size: 0.8125rem;
    }
  }

  @media (max-height: 37.5em) {
    ol {
      --pad: 0.1em 0.45em 0.25em;
      font-size: 0.875rem;
    }
  }

  @media (max-height: 33.7em) and (orientation: landscape) {
    .crowd {
      --pad: 0 0.4em 0.15em;
    }
  }
</style>
