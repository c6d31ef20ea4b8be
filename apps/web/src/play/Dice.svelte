<script lang="ts">
  import { t } from '../i18n/index.ts'
  import DieButton from './DieButton.svelte'
  import { scoringPositions } from './picking.ts'
  import type { Turn } from './turn.svelte.ts'

  const { turn }: { turn: Turn } = $props()

  /** A die's place, in dice: room to tilt beside it, and to rise over its label. */
  const PLACE = { width: 1.2, height: 1.62 }
  /** Two rows must make the dice this much larger to be worth it. */
  const WORTH_TWO_ROWS = 1.15

  let width = $state(0)
  let height = $state(0)

  const count = $derived(turn.scene.faces.length)
  const sizeIn = (rows: number) =>
    Math.min(width / Math.ceil(count / rows) / PLACE.width, height / rows / PLACE.height)
  const rows = $derived(width < height * 1.9 && sizeIn(2) > sizeIn(1) * WORTH_TWO_ROWS ? 2 : 1)
  const scoring = $derived(scoringPositions(turn.rules, turn.game))
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class="dice"
    role="group"
    aria-label={t.table.dice}
    style:font-size="{Math.floor(sizeIn(rows))}px"
    style:width="{(Math.ceil(count / rows) + 0.1) * PLACE.width}em"
    style:--place="{PLACE.width}em"
  >
    {#each turn.scene.faces as face, at (at)}
      <DieButton {turn} {face} {at} scores={scoring.includes(at)} />
    {/each}
  </div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .dice {
    position: absolute;
    top: 50%;
    left: 50%;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    transform: translate(-50%, -50%);
  }
</style>
