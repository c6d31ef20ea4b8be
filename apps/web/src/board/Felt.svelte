<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { playTune } from '../device/sound.ts'
  import { locale, t } from '../i18n/index.ts'
  import Lazy from '../ui/Lazy.svelte'
  import Dice from './Dice.svelte'
  import Headline from './Headline.svelte'
  import type { Turn } from '../session/turn.svelte.ts'

  const { turn, children }: { turn: Turn; children?: Snippet } = $props()

  const { playback, state } = $derived(turn.session)
  const seconds = $derived(state.room.clockSeconds ?? 1)
  const loadCountdown = () => import('./Countdown.svelte')
  const moment = $derived(playback.phase === 'moment' ? turn.frame.moment : null)
  const figures = $derived({
    roll: turn.held ? turn.hand - turn.game.hand : 0,
    hand: turn.hand,
    table: turn.score,
  })
  const hotDice = $derived(turn.held?.diceLeft === 0)

  $effect(() => {
    if (hotDice) untrack(() => playTune('hotDice'))
  })
</script>

<div
  class={[
    'felt',
    {
      mine: turn.player?.own,
      bust: moment === 'bust',
      hot: hotDice || moment === 'win',
    },
  ]}
>
  <Headline {turn} />
  <Dice {turn} />
  {@render children?.()}
  <div class="figures">
    <dl>
      {#each ['roll', 'hand', 'table'] as const as figure (figure)}
        <div class={figure}>
          <dt class="label">{t.table.figures[figure]}</dt>
          <dd class="number">{locale.format.num(figures[figure])}</dd>
        </div>
      {/each}
    </dl>
    {#if state.room.clockSeconds !== null}
      <Lazy load={loadCountdown} props={{ deadline: state.deadline, seconds, mine: turn.mine }} />
    {/if}
  </div>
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

  /* Only white has contrast enough on the glow. */
  .hot {
    --muted: #fff;
    --held: #fff;
  }

  .hot::before {
    background: radial-gradient(ellipse 70% 38% at 50% 48%, #b9791a99, transparent);
    opacity: 1;
  }

  .figures {
    display: flex;
    align-items: center;
    width: 100%;
    max-width: 30em;
    margin: 0 auto;
    padding: 0.45em 0 0.3em;
    border-radius: 1em;
    background: #0000004d;
    line-height: 1.15;
    text-align: center;
  }

  dl {
    display: flex;
    flex: 1;
  }

  dl > div {
    flex: 1;
  }

  dt {
    font-size: 0.6875em;
  }

  dd {
    font-size: min(1.625em, 6.8vw);
  }

  .hand dd {
    color: var(--brass);
  }

  @media (max-height: 539px) {
    .felt {
      padding: 0.375em;
      border-radius: 1.125em;
    }

    .figures {
      padding: 0.15em 0;
    }

    dd {
      font-size: 1.125em;
    }
  }

  @media (max-height: 400px) and (min-width: 560px) {
    dl > div {
      display: flex;
      align-items: baseline;
      justify-content: center;
      gap: 0.3em;
      font-size: 0.9em;
    }
  }
</style>
