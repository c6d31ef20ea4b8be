<!-- @component The scores and the felt. A few players stand in a row above it, and more beside it. -->
<script lang="ts">
  import { choiceFor } from '@tenk/rules'
  import Board from '../../board/Board.svelte'
  import Scores from '../../board/Scores.svelte'
  import { tellRisk } from '../../board/speech.ts'
  import { boardProps, scoreRows } from '../../session/board-props.ts'
  import type { Frame } from '../../session/playback.svelte.ts'
  import type { Session } from '../../session/session.svelte.ts'
  import { shownTurn } from '../../session/shown-turn.ts'

  const { session, frame }: { session: Session; frame: Frame } = $props()

  const MOST_IN_A_ROW = 3
  const MOST_IN_LARGE_TYPE = 7

  const turn = $derived(shownTurn(session, frame))
  const rows = $derived(scoreRows(session, turn))
  /** The room sees the odds that the mover has on their Roll button. */
  const choice = $derived(
    turn.hold.length > 0 && !turn.phase ? choiceFor(turn.rules, turn.game, turn.hold) : null,
  )
</script>

<div class={['game', { across: rows.length <= MOST_IN_A_ROW }]}>
  <div class={['stack', { few: rows.length <= MOST_IN_LARGE_TYPE }]}>
    <Scores {rows} target={turn.rules.target} />
  </div>
  <div class="stack felt">
    <Board {...boardProps(session, turn)}>
      <p>{choice ? tellRisk(turn, choice) : ''}</p>
    </Board>
  </div>
</div>

<style>
  .game {
    display: grid;
    grid-template: minmax(0, 1fr) / 16.5rem minmax(0, 1fr);
    gap: 1rem;
  }

  div {
    min-height: 0;
  }

  .few {
    font-size: 1.2rem;
  }

  .felt {
    --figure: 4em;
    font-size: 1.15rem;
  }

  p {
    min-height: 1.5em;
    color: var(--muted);
    text-align: center;
  }

  @media (orientation: landscape) {
    .across {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      gap: 0.5rem;
    }

    .across :global(ol) {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }
  }

  @media (orientation: portrait) {
    .game {
      grid-template: minmax(0, auto) minmax(22rem, 1fr) / minmax(0, 1fr);
    }
  }
</style>
