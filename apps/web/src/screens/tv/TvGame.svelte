<script lang="ts">
  import { untrack } from 'svelte'
  import Felt from '../../board/Felt.svelte'
  import type { Frame } from '../../board/frame.ts'
  import Scores from '../../board/Scores.svelte'
  import { Turn } from '../../session/turn.svelte.ts'
  import type { Session } from '../../session/session.svelte.ts'

  const { session, frame }: { session: Session; frame: Frame } = $props()

  const turn = untrack(() => new Turn(session, () => frame))
</script>

<div class={['stack', { few: frame.game.seats.length <= 7 }]}><Scores {turn} /></div>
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
