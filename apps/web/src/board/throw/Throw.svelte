<!-- @component All of a throw that a game can be played without. It loads after the board. -->
<script lang="ts">
  import { loadSounds } from '../../device/sound.ts'
  import Cubes from './Cubes.svelte'
  import type { Stage } from './director.ts'
  import Gestures from './Gestures.svelte'
  import Sparks from './Sparks.svelte'

  interface Props {
    stage: Stage
    isStill: boolean
    celebrates: boolean
    onroll?: () => void
  }
  const { stage, isStill, celebrates, onroll }: Props = $props()

  void loadSounds()

  let cubes = $state<{ isUnderWay: (at: number) => boolean }>()
  export const isUnderWay = (at: number) => cubes?.isUnderWay(at) === true
</script>

<Gestures size={stage.size} onroll={stage.motion ? undefined : onroll} />
{#if !isStill}
  <Cubes {stage} bind:this={cubes} />
  {#if celebrates}<Sparks places={stage.dice.map(({ place }) => place)} />{/if}
{/if}
