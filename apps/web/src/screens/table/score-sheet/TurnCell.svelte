<!-- @component One turn as it is written on the sheet: what it brought, and the new score. -->
<script lang="ts">
  import { locale } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { EndedTurn } from '../../../results/turns.ts'

  const { turn }: { turn: EndedTurn } = $props()
</script>

{#if turn.tookOver}<small>{sheetWords.scoreSheet.tookOver}</small>{/if}
{#if turn.how === 'bank'}
  <small>+{locale.format.num(turn.points)}</small>
  <span class="number">{locale.format.num(turn.score)}</span>
{:else}
  <small class={turn.how}>{sheetWords.scoreSheet.ended[turn.how]}</small>
{/if}
{#if turn.penalty > 0}
  <small class="penalty">{sheetWords.scoreSheet.penalty(turn.penalty)}</small>
  <span class="number">{locale.format.num(turn.score)}</span>
{/if}

<style>
  small {
    display: block;
    color: #55554a;
    font-size: 0.75rem;
  }

  .penalty {
    font-weight: 700;
  }

  .bust,
  .penalty {
    color: #9a2a1a;
  }

  .number {
    font-weight: 650;
  }
</style>
