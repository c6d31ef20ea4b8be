<script lang="ts">
  import { untrack } from 'svelte'
  import Felt from '../play/Felt.svelte'
  import type { Scene } from '../play/scene.ts'
  import Scores from '../play/Scores.svelte'
  import { Turn } from '../play/turn.svelte.ts'
  import type { Table } from '../room/table.svelte.ts'

  const { table, scene }: { table: Table; scene: Scene } = $props()

  const turn = untrack(() => new Turn(table, () => scene))
</script>

<div class={['stack', { few: scene.game.seats.length <= 7 }]}><Scores {turn} /></div>
<div class="stack large"><Felt {turn} /></div>

<style>
  div {
    min-height: 0;
  }

  .few {
    font-size: 1.2rem;
  }

  .large {
    font-size: 1.3rem;
  }
</style>
