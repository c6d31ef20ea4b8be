<script lang="ts">
  import { t } from '../i18n/index.ts'
  import DieButton from './DieButton.svelte'
  import { scoringPositions } from './picking.ts'
  import type { Turn } from '../session/turn.svelte.ts'

  const { turn }: { turn: Turn } = $props()

  /** A die's place, in dice: room to tilt beside it, and to rise over its label. */
  const PLACE = { width: 1.2, widest: 1.45, height: 1.62 }
  /** How much larger two rows must make the dice. Once there, a notice should not move them. */
  const WORTH_TWO_ROWS = { toTake: 1.15, toKeep: 0.85 }
  /** Dice this large need no second row. */
  const AMPLE_PX = 72

  let width = $state(0)
  let height = $state(0)

  const count = $derived(turn.frame.faces.length)
  const sizeIn = (rows: number) =>
    Math.min(width / Math.ceil(count / rows) / PLACE.width, height / rows / PLACE.height)
  let chosen = 1
  const rows = $derived.by(() => {
    const worth = WORTH_TWO_ROWS[chosen === 2 ? 'toKeep' : 'toTake']
    return (chosen = sizeIn(1) < AMPLE_PX && sizeIn(2) > sizeIn(1) * worth ? 2 : 1)
  })
  const size = $derived(Math.floor(sizeIn(rows)))
  const columns = $derived(Math.ceil(count / rows))
  /** Dice that are short of height spread out sideways, which makes them easier to hit. */
  const place = $derived(Math.floor(Math.min(width / columns, size * PLACE.widest)))
  const scoring = $derived(scoringPositions(turn.rules, turn.game))
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class="dice"
    role="group"
    aria-label={t.table.dice}
    style:font-size="{size}px"
    style:width="{columns * place + 1}px"
    style:--place="{place}px"
  >
    {#each turn.frame.faces as face, at (at)}
      <DieButton {turn} {face} {at} scores={scoring.includes(at)} />
    {/each}
  </div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 0;
    margin: 0 max(0px, 8% - 2rem);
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
