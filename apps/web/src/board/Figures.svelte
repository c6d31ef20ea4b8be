<!-- @component The points of this turn, as one big figure. TenK has its own three. -->
<script lang="ts">
  import { locale, t } from '../i18n/index.ts'
  import type { BoardProps } from './props.ts'
  import CountUp from './throw/CountUp.svelte'

  interface Props extends Pick<BoardProps, 'turn' | 'tenkWords'> {
    /** The turn's points have been lost to a bust. */
    lost: boolean
  }
  const { turn, tenkWords, lost }: Props = $props()

  const values = $derived({ held: turn.held, hand: turn.kept + turn.held, score: turn.score })
</script>

<dl class={{ lost: lost && values.hand > 0 }}>
  {#if tenkWords}
    {#each ['held', 'hand', 'score'] as const as figure (figure)}
      <div class={figure}>
        <dt class="label">{t.table.tenkFigures[figure]}</dt>
        <dd class="number">{locale.format.num(values[figure])}</dd>
      </div>
    {/each}
  {:else}
    <div class={['hand big', { none: values.hand === 0 }]}>
      <dt class="unseen">{t.table.figures.hand}</dt>
      <dd class="number"><CountUp value={values.hand} /></dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    display: flex;
    width: 100%;
    max-width: 24em;
    margin: 0 auto;
    line-height: 1.15;
    text-align: center;
  }

  div {
    flex: 1;
    min-width: 0;
  }

  dt {
    font-size: min(0.75em, 5vw);
  }

  dd {
    font-size: min(1.875em, 7.5vw);
  }

  .hand dd {
    color: var(--accent);
  }

  /* Its size is its own, so that counting up lays out nothing else. A comma hangs below the line. */
  .big dd {
    height: 1.08em;
    contain: size layout;
    font-size: var(--figure, min(3.5em, 18vw, 10.2vh));
    font-weight: 850;
    letter-spacing: -0.02em;
    line-height: 1;
    text-shadow: 0 0.04em 0.12em #0005;
  }

  .none dd {
    color: #9cc7b4;
    text-shadow: none;
  }

  .lost .hand dd {
    color: var(--alarm);
    text-decoration: line-through;
  }
</style>
