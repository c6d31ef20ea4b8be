<!-- @component
The dice while they move, as cubes with light and shadow. A throw is handed to the browser whole, as
keyframes of transform and opacity, so no script runs until it has landed.
-->
<script lang="ts">
  import { untrack } from 'svelte'
  import { playHits, playSound } from '../../device/sound.ts'
  import Pips from '../../ui/Pips.svelte'
  import { Director, type Stage } from './director.ts'
  import { keyframesOf, type Film } from './keyframes.ts'
  import { SIDES, toCss } from './rotation.ts'

  const { stage }: { stage: Stage } = $props()

  /** By pair of opposite sides. Light that follows a shaken die would take six animations more. */
  const SHADE_IN_HAND = [0, 0.1, 0.2]

  const director = new Director()
  const holders: HTMLElement[] = $state([])
  /** A pick changes the stage too, but not what is to be played. */
  const script = $derived(
    JSON.stringify([stage.since, stage.dice.map(({ place, moves }) => [place, moves])]),
  )

  let playing: Animation[] = []
  let landings: number[] = []
  let heard: number | undefined
  let hush: (() => void) | undefined

  /** Whether the die at `at` has yet to show its face. */
  export const isUnderWay = (at: number) => performance.now() - stage.since < (landings[at] ?? 0)

  function play(film: Film, from: number, iterations = 1): Animation | undefined {
    const { body, shadow, shades, duration } = keyframesOf(film, stage.size)
    const parts = holders[film.at]?.querySelectorAll('.shadow, .cube, .shade') ?? []
    const started = [shadow, body, ...(stage.motion === 'shaking' ? [] : shades)].flatMap(
      (frames, index) =>
        parts[index]?.animate(frames, { duration, iterations, fill: 'both' }) ?? [],
    )
    for (const animation of started) animation.currentTime = from
    playing.push(...started)
    return started[0]
  }

  function stop() {
    for (const animation of playing) animation.cancel()
    playing = []
  }

  function start() {
    const { motion, since } = stage
    const { films, loops, hits } = director.direct(stage)
    const elapsed = performance.now() - since
    landings = []
    for (const film of films) landings[film.at] = film.landsAt
    const [first] = films.map((film) => play(film, elapsed))
    if (first && loops) {
      first.onfinish = () => {
        stop()
        for (const loop of loops()) play(loop, 0, Infinity)
      }
    }
    if (heard === since) return
    heard = since
    // Dice that are landed early fall silent. The rattle of the hand runs on into the throw.
    hush?.()
    hush = motion === 'tumbling' ? playHits(hits, elapsed) : undefined
    if (motion === 'shaking') playSound('rattle')
  }

  $effect(() => {
    if (script) untrack(start)
    return stop
  })
  $effect(() => () => hush?.())
</script>

<div class="cubes" style:font-size="{stage.size}px" aria-hidden="true">
  {#each stage.dice as { moves }, at (at)}
    <div class={{ moves }} bind:this={holders[at]}>
      <i class="shadow"></i>
      <i class="cube" data-cube={at}>
        {#each SIDES as side, index (index)}
          {#if index < 3}<i class="core" style:transform={toCss(side)}></i>{/if}
          <i class="side" style:transform="{toCss(side)} translateZ(0.5em)">
            <Pips face={index + 1} />
            <i class="shade" style:opacity={SHADE_IN_HAND[Math.min(index, 5 - index)]}></i>
          </i>
        {/each}
      </i>
    </div>
  {/each}
</div>

<style>
  .cubes {
    position: absolute;
    top: -0.5em;
    left: -0.5em;
    visibility: hidden;
    forced-color-adjust: none;
  }

  .moves {
    visibility: visible;
  }

  i {
    position: absolute;
    top: 0;
    left: 0;
    width: 1em;
    height: 1em;
    border-radius: 20%;
  }

  .shadow {
    z-index: 1;
    border-radius: 28%;
    background: #000;
    box-shadow: 0 0 0.16em 0.05em #000;
  }

  .cube {
    z-index: 3;
    transform-style: preserve-3d;
  }

  .side {
    padding: 4%;
    background: linear-gradient(150deg, #fffdf6 20%, #e9e1ca);
    box-shadow: inset 0 0 0.07em #b3ab94;
    backface-visibility: hidden;
  }

  /* Three planes through the middle fill the gaps that rounded sides leave at the corners. */
  .core {
    border-radius: 15%;
    background: #c4bca3;
  }

  .shade {
    background: #35301c;
    will-change: opacity;
  }
</style>
