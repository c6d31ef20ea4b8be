<script lang="ts">
  import type { Snippet } from 'svelte'
  import { locale, t } from '../i18n/index.ts'
  import Countdown from './Countdown.svelte'
  import Dice from './Dice.svelte'
  import Headline from './Headline.svelte'
  import type { Turn } from './turn.svelte.ts'

  const { turn, children }: { turn: Turn; children?: Snippet } = $props()

  const { stage, state } = $derived(turn.table)
  const moment = $derived(stage.beat === 'moment' ? turn.scene.moment : null)
  const figures = $derived({
    roll: turn.held ? turn.hand - turn.game.hand : 0,
    hand: turn.hand,
    table: turn.score,
  })
</script>

<div
  class={[
    'felt',
    {
      mine: turn.mine,
      bust: moment === 'bust',
      hot: moment === 'hotDice' || moment === 'win' || turn.held?.diceLeft === 0,
    },
  ]}
>
  {#if state.deadline !== null}
    <Countdown deadline={state.deadline} seconds={state.room.clockSeconds ?? 1} mine={turn.mine} />
  {/if}
  <Headline {turn} />
  <Dice {turn} />
  {@render children?.()}
  <dl>
    {#each ['roll', 'hand', 'table'] as const as figure (figure)}
      <div class={figure}>
        <dt class="label">{t.table.figures[figure]}</dt>
        <dd class="number">{locale.format.num(figures[figure])}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .felt {
    --muted: #d9e9e0;
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0.75em 0.5em 0.5em;
    overflow: hidden;
    border: 1px solid #2b7a5e;
    border-radius: 1.5em;
    background: radial-gradient(ellipse at 50% 45%, #1d6e52, var(--felt-edge) 85%);
    box-shadow: inset 0 0 2.5em #0006;
  }

  .mine {
    border-color: var(--brass);
  }

  /* The light of a moment. */
  .felt::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    opacity: 0;
    transition: opacity 300ms;
  }

  .bust::before {
    background: radial-gradient(ellipse at 50% 45%, #7a2a22, #3d1512 90%);
    opacity: 1;
  }

  .hot::before {
    background: radial-gradient(ellipse 70% 38% at 50% 48%, #b9791a99, transparent);
    opacity: 1;
  }

  dl {
    display: flex;
    width: 100%;
    max-width: 30em;
    margin: 0 auto;
    padding: 0.45em 0 0.3em;
    border-radius: 1em;
    background: #0000004d;
    line-height: 1.15;
    text-align: center;
  }

  dl > div {
    flex: 1;
  }

  dt {
    font-size: 0.6875em;
  }

  dd {
    font-size: 1.625em;
  }

  .hand dd {
    color: var(--brass);
  }

  @media (max-height: 539px) {
    .felt {
      padding: 0.375em;
      border-radius: 1.125em;
    }

    dl {
      padding: 0.15em 0;
    }

    dd {
      font-size: 1.125em;
    }
  }

  @media (max-height: 400px) {
    dl > div {
      display: flex;
      align-items: baseline;
      justify-content: center;
      gap: 0.4em;
    }
  }
</style>
