<!-- @component One puzzle: its position to play, and then the answer. -->
<script lang="ts">
  import { gameAt, type Puzzle } from '@tenk/protocol'
  import { onMount, untrack } from 'svelte'
  import Actions from '../../board/Actions.svelte'
  import Scores from '../../board/Scores.svelte'
  import { t } from '../../i18n/index.ts'
  import { positionWords } from '../../teaching/words/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { requestAdvice } from '../../teaching/advice-request.ts'
  import { analysisLink, type Study } from '../../teaching/position-link.ts'
  import { boardOf, buttonsOf, scoresOf } from '../../teaching/position-props.ts'
  import { Practice, type PracticeMove } from '../../teaching/practice.svelte.ts'
  import PracticeBoard from '../../teaching/PracticeBoard.svelte'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { judge } from './answer.ts'
  import Verdict from './Verdict.svelte'

  interface Props {
    study: Study
    /** Without it, the advice is asked for. */
    puzzle?: Puzzle
    /** Where the puzzle comes from. */
    about: string
    move?: PracticeMove
    onmove: (move: PracticeMove) => void
    /** It is called once, when the verdict on a new move is final. */
    onjudged: (right: boolean) => unknown
    onnext: () => void
  }
  const { study, puzzle, about, move, onmove, onjudged, onnext }: Props = $props()

  const { rules, position } = untrack(() => study)
  const game = gameAt(rules, position)
  const request = requestAdvice(
    () => study,
    () => !puzzle,
  )
  const advice = $derived(puzzle?.advice ?? request.value ?? request.estimate)

  const practice = new Practice(
    () => ({ rules, game, live: !move }),
    (made) => onmove(made),
  )
  const { hold } = $derived(move ?? practice.draft)
  const judged = $derived(move && advice && judge(advice, game.dice, move, puzzle?.tempting))

  let isCounted = untrack(() => move !== undefined)
  $effect(() => {
    if (!judged || isCounted || advice === request.estimate) return
    isCounted = true
    untrack(() => onjudged(judged.right))
  })

  const title = $derived(game.offer ? positionWords.puzzle.askOffer : positionWords.puzzle.ask)
  const board = $derived(boardOf(rules, game, hold, title))
  const caption = $derived(board.caption || (game.offer ? '' : t.table.pick))

  onMount(() => {
    const scores = scoresOf(rules, game).map(({ who, score }) => `${who.name} ${score}`)
    const turn = board.note || `${t.table.dice}: ${game.dice.join(', ')}.`
    announcer.announce(`${scores.join(', ')}. ${t.told.hand(game.hand)} ${turn} ${title}`)
  })
</script>

<p class="note about">{about}</p>
<Scores rows={scoresOf(rules, game)} target={rules.target} />
<PracticeBoard {practice} board={{ ...board, caption, live: !move }} />
{#if !move}
  <div class="thumb">
    <Actions {...buttonsOf(rules, game, hold)} onpress={(pressed) => practice[pressed]()} />
  </div>
{:else}
  {#if judged && advice}<Verdict {rules} {game} {advice} {...judged} />{/if}
  <RequestStatus {request} waiting={request.estimate ? sheetWords.coach.thinking : undefined} />
  <div class="thumb split">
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
{/if}

<style>
  .about {
    margin-block: -0.25rem;
    text-align: center;
  }
</style>
