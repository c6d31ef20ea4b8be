<!-- @component One puzzle: its position to play, and then the answer. -->
<script lang="ts">
  import { gameAt, type Puzzle } from '@tenk/protocol'
  import { onMount, untrack } from 'svelte'
  import Actions from '../../board/Actions.svelte'
  import Board from '../../board/Board.svelte'
  import { Controls, type BoardMove } from '../../board/controls.svelte.ts'
  import Scores from '../../board/Scores.svelte'
  import { t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { requestAdvice } from '../../teaching/advice-request.ts'
  import { analysisLink, type Study } from '../../teaching/position-link.ts'
  import { boardOf, sceneOf, scoresOf } from '../../teaching/position-props.ts'
  import { positionWords } from '../../teaching/words/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Thumb from '../../ui/Thumb.svelte'
  import { judge } from './answer.ts'
  import Verdict from './Verdict.svelte'

  interface Props {
    study: Study
    /** Without it, the advice is asked for. */
    puzzle?: Puzzle
    move?: BoardMove
    onmove: (move: BoardMove) => void
    /** It is called once, when the verdict on a new move is final. */
    onjudged: (right: boolean) => unknown
    onnext: () => void
  }
  const { study, puzzle, move, onmove, onjudged, onnext }: Props = $props()

  const { rules, preset, position } = untrack(() => study)
  const game = gameAt(rules, position)
  const request = requestAdvice(
    () => ({ ...position, rules }),
    () => !puzzle,
  )
  const advice = $derived(puzzle?.advice ?? request.value ?? request.estimate)

  const controls = new Controls({
    throwId: () => 0,
    scene: (picked) => ({ ...sceneOf(rules, game, move?.hold ?? picked, !move), preset }),
    onmove: (made) => onmove(made),
  })
  const judged = $derived(move && advice && judge(advice, game.dice, move, puzzle?.tempting))

  let isCounted = untrack(() => move !== undefined)
  $effect(() => {
    if (!judged || isCounted || advice === request.estimate) return
    isCounted = true
    untrack(() => onjudged(judged.right))
  })

  const title = $derived(game.offer ? positionWords.puzzle.askOffer : positionWords.puzzle.ask)
  const board = $derived(boardOf(controls.turn, title, controls.draft.deciding))
  const caption = $derived(board.caption || (game.offer ? '' : t.table.pick))

  onMount(() => {
    const scores = scoresOf(rules, game).map(({ who, score }) => `${who.name} ${score}`)
    const turn = board.note || `${t.table.dice}: ${game.dice.join(', ')}.`
    announcer.announce(`${scores.join(', ')}. ${t.told.hand(game.hand)} ${turn} ${title}`)
  })
</script>

<div class="position stack">
  <Scores rows={scoresOf(rules, game)} target={rules.target} />
  <Board {...board} {caption} live={!move} {controls} />
</div>
{#if !move}
  <Thumb><Actions {controls} /></Thumb>
{:else}
  {#if judged && advice}<Verdict {rules} {game} {advice} {...judged} />{/if}
  <RequestStatus {request} waiting={request.estimate ? sheetWords.coach.thinking : undefined} />
  <Thumb>
    <div class="split">
      <a class="button big" style:--edge="var(--panel)" href={analysisLink(study)}>
        {positionWords.puzzle.analyse}
      </a>
      <button
        class="button primary big"
        onclick={onnext}
        {@attach (button) => button.focus({ preventScroll: true })}
      >
        {positionWords.puzzle.next}
      </button>
    </div>
  </Thumb>
{/if}

<style>
  .position {
    flex: 1;
  }

  /* The scores of a position stand side by side. */
  .position :global(ol.scrolls) {
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(min(9.5rem, 100%), 1fr));
  }

  .split {
    flex-wrap: nowrap;
  }

  .split .button {
    min-width: 0;
    min-height: min(3.875rem, 2rem + 8vh);
    font-size: min(1.1875rem, 0.5rem + 2.6vw);
  }

  @media (min-width: 50em) {
    .position {
      min-height: min(26rem, 100dvh - 14rem);
    }
  }

  @media (max-width: 24em) {
    .position {
      --avatar: none;
    }
  }
</style>
