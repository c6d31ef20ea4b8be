<script lang="ts">
  import { locale, t } from '../i18n/index.ts'
  import type { BoardProps } from './props.ts'

  interface Props extends Pick<BoardProps, 'turn' | 'scoreOf' | 'tenkWords'> {
    /** The turn's points have been lost to a bust. */
    lost: boolean
  }
  const { turn, scoreOf, tenkWords, lost }: Props = $props()

  const labels = $derived.by(() => {
    const { figures, tenkFigures, scoreOf: theirs } = t.table
    if (tenkWords) return tenkFigures
    return scoreOf === undefined ? figures : { ...figures, score: theirs(scoreOf) }
  })
  const values = $derived({ held: turn.held, hand: turn.kept + turn.held, score: turn.score })
</script>

<dl class={{ capitals: tenkWords, lost: lost && values.hand > 0 }}>
  {#each ['held', 'hand', 'score'] as const as figure (figure)}
    <div class={figure}>
      <dt class="clip">{labels[figure]}</dt>
      <dd class="number">{locale.format.num(values[figure])}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex: 1 1 15.5em;
    flex-wrap: wrap;
    gap: 0.25em;
    min-width: 0;
    line-height: 1.15;
    text-align: center;
  }

  div {
    flex: 1 1 4.5em;
    min-width: 0;
  }

  dt {
    color: var(--muted);
    font-size: 0.75em;
    line-height: 1.25;
  }

  .capitals dt {
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  dd {
    font-size: min(1.625em, 0.75em + 3.6vw);
  }

  .hand dd {
    color: var(--brass);
  }

  .lost .hand dd {
    color: var(--alarm);
    text-decoration: line-through;
  }

  @media (max-height: 33.7em) {
    dd {
      font-size: 1.1875em;
    }
  }
</style>
