<script lang="ts">
  import Board from '../../board/Board.svelte'
  import Scores from '../../board/Scores.svelte'
  import { boardProps, scoreRows } from '../../session/board-props.ts'
  import type { Frame } from '../../session/playback.svelte.ts'
  import type { Session } from '../../session/session.svelte.ts'
  import { shownTurn } from '../../session/shown-turn.ts'

  const { session, frame }: { session: Session; frame: Frame } = $props()

  const turn = $derived(shownTurn(session, frame))
  const rows = $derived(scoreRows(session, turn))
</script>

<div class={['stack', { few: rows.length <= 7 }]}>
  <Scores {rows} target={turn.rules.target} />
</div>
<div class="stack large"><Board {...boardProps(session, turn)} /></div>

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
