<!-- @component
The felt with one turn on it. It draws its props, and hands touches and keys to its controls. It is
sized in em, and fills the height that a flex parent gives it.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { playSound } from '../device/sound.ts'
  import { t } from '../i18n/index.ts'
  import type { Controls } from './controls.svelte.ts'
  import Countdown from './Countdown.svelte'
  import Dice from './Dice.svelte'
  import Figures from './Figures.svelte'
  import Heading from './Heading.svelte'
  import type { Box } from './layout.ts'
  import type { BoardProps, DiceProps } from './props.ts'

  interface Props extends BoardProps {
    /** Lets the dice be picked, by touch and by keys. */
    controls?: Controls
    /** The felt was touched, and no control on it. */
    onfelt?: () => void
    /** The level of the heading on its page. */
    level?: 1 | 2 | 3
    /** Stands at the right of the tray. */
    corner?: Snippet
    /** Stands between the dice and the tray. Its height should not change during a throw. */
    children?: Snippet
  }
  const {
    turn,
    heading,
    caption,
    note,
    clock,
    controls,
    onfelt,
    level,
    corner,
    children,
    ...look
  }: Props = $props()

  const dice: DiceProps = $derived({
    ...look,
    complaint: controls?.draft.complaint,
    showsKeys: controls?.showsKeys,
    ondie: controls && ((at) => controls.tap(at)),
    onroll: controls?.turn.mine ? () => controls.roll() : undefined,
  })

  /** Only TenK says that a kept die waits. */
  const named = $derived(
    turn.dice.map((die) =>
      die.state === 'waiting' && !look.tenkWords ? { ...die, remark: t.table.dieKept } : die,
    ),
  )
  const isEmpty = $derived(turn.dice.every(({ state }) => state !== 'waiting'))
  const isHot = $derived(dice.mood === 'hot')
  $effect(() => {
    if (isHot) untrack(() => playSound('hotDice'))
  })

  let boxes = $state.raw<{ area: Box; tray: Box }>()
  let area: HTMLElement
  let tray: HTMLElement

  function onclick({ target }: MouseEvent) {
    if (target instanceof Element && !target.closest('button')) onfelt?.()
  }

  function measure(board: HTMLElement) {
    const boxOf = (part: HTMLElement): Box => ({
      left: part.offsetLeft,
      top: part.offsetTop,
      width: part.offsetWidth,
      height: part.offsetHeight,
    })
    const read = () => (boxes = { area: boxOf(area), tray: boxOf(tray) })
    const observer = new ResizeObserver(read)
    for (const part of [board, area, tray]) observer.observe(part)
    read()
    return () => observer.disconnect()
  }
</script>

<svelte:window
  onkeydown={(event) => controls?.onkeydown(event)}
  onpointerdown={() => controls && (controls.showsKeys = false)}
/>

{#snippet countdown()}
  {#if clock}<Countdown {...clock} />{/if}
{/snippet}

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (a button and a key do the same) -->
<div class={['board dark', dice.mood]} data-fast {onclick} {@attach measure}>
  <Heading {...heading} {level} left={clock && countdown} />
  <Figures {turn} tenkWords={dice.tenkWords} lost={dice.mood === 'bust'} />
  <div class="caption">
    <p class={{ complaint: dice.complaint }}>{dice.complaint?.text ?? caption}</p>
  </div>
  <div class="area" data-dice-area bind:this={area}></div>
  {#if boxes}<Dice dice={named} {...boxes} {...dice} />{/if}
  {#if note !== undefined}<p class="rule">{note}</p>{/if}
  {@render children?.()}
  <div class="tray">
    <div class="dice" bind:this={tray}>
      {#if isEmpty}<p>{turn.tray}</p>{/if}
    </div>
    {#if turn.tray && !isEmpty}<p>{turn.tray}</p>{/if}
    {@render corner?.()}
  </div>
</div>

<style>
  .board {
    --muted: #d9e9e0;
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    padding: 0.375em min(0.5em, 2.5vw) 0.5em;
    overflow: hidden;
    border: 1px solid #2b7a5e;
    border-radius: min(1.5em, 7vw);
    background: radial-gradient(ellipse at 50% 42%, #1d6e52, var(--felt-edge) 85%);
    box-shadow: inset 0 0 2.5em #0005;
  }

  /* The tint of a mood, on a layer of its own so that it can fade. */
  .board::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    opacity: 0;
    transition: opacity 300ms;
  }

  .bust::before {
    background: radial-gradient(ellipse at 50% 42%, #7a2a22, #3d1512 90%);
    opacity: 1;
  }

  .hot::before,
  .win::before {
    background: radial-gradient(ellipse 70% 30% at 50% 40%, #b9791a88, transparent);
    opacity: 1;
  }

  .area {
    flex: 1;
    min-height: min(7em, 40vw);
  }

  /* A second line grows over the felt, so that nothing moves for it. */
  .caption {
    position: relative;
    z-index: 2;
    display: flex;
    align-items: flex-start;
    justify-content: center;
    height: var(--caption-height, 1.5em);
    color: var(--brass-light);
    pointer-events: none;
  }

  .caption p {
    padding-bottom: 0.15em;
    font-size: min(1em, 0.5em + 2.2vw);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }

  .caption .complaint {
    padding: 0.25em 0.6em;
    border-radius: 0.8em;
    background: var(--ivory);
    color: var(--ink);
    font-size: min(0.8125em, 0.5em + 1.5vw);
    font-weight: 600;
  }

  .rule {
    min-height: var(--note-height, 2.4em);
    font-size: min(0.8125em, 0.3em + 2.2vw);
    line-height: 1.2;
    text-align: center;
  }

  .tray {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: flex-end;
    gap: 0.5em;
    width: 100%;
    max-width: 32em;
    height: 2.875em;
    margin: 0.125em auto 0;
    padding: 0 0.3125em;
    border-radius: 0.875em;
    background: #00000038;
    box-shadow: inset 0 0.0625em 0.25em #0003;
  }

  /* Its size is its own, so that kept dice stay put whatever stands beside them. */
  .dice {
    display: flex;
    flex: none;
    align-items: center;
    align-self: stretch;
    width: 58%;
    margin-right: auto;
  }

  .tray p {
    padding-inline: 0.5em;
    color: var(--muted);
    font-size: min(0.8125em, 4.5vw);
    line-height: 1.1;
  }

  @media (max-height: 33.7em) {
    .board {
      padding-block: 0.25em;
      border-radius: min(1.125em, 7vw);
    }

    .area {
      min-height: min(3.375em, 26vw);
    }

    .tray {
      height: 2.375em;
    }
  }
</style>
