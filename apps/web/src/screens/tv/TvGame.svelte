<script lang="ts">
  import { untrack } from 'svelte'
  import Felt from '../../board/Felt.svelte'
  import type { Scene } from '../../board/scene.ts'
  import Scores from '../../board/Scores.svelte'
  import { Turn } from '../../session/turn.svelte.ts'
  import type { Session } from '../../session/session.svelte.ts'

  const { session, scene }: { session: Session; scene: Scene } = $props()

  const turn = untrack(() => new Turn(session, () => scene))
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
