<!-- @component The board as one move left it, and what the player then made of the dice. -->
<script lang="ts">
  import type { Review } from '@tenk/protocol'
  import {
    newGame,
    presetOf,
    type Move,
    type PresetName,
    type ReplayedMove,
    type RuleSet,
    type VisibleGame,
  } from '@tenk/rules'
  import Board from '../../board/Board.svelte'
  import { explainBoard } from '../../board/explain.ts'
  import { bustTurn, turnProps, type BoardProps } from '../../board/props.ts'
  import { nameBust, nameHold, nameMove } from '../../board/wording.ts'
  import { t } from '../../i18n/index.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import { analysisLink, positionIn, puzzleLink } from '../../teaching/position-link.ts'
  import { reasonText } from '../../teaching/reason-text.ts'
  import { labelOf, type ShownName } from '../../ui/shown-name.ts'
  import Decision from './Decision.svelte'
  import { costOf } from './figures.ts'

  interface Props {
    review: Review | null
    rules: RuleSet
    preset: PresetName | undefined
    moves: ReplayedMove[]
    names: ShownName[]
    /** How many moves have been shown. */
    cursor: number
  }
  const { review, rules, preset, moves, names, cursor }: Props = $props()

  const shown = $derived(moves[cursor - 1])
  /** The decision on the dice that are showing, unless the turn is over. */
  const answer = $derived.by(() => {
    const next = moves[cursor]
    const answersOffer = next?.before.offer && next.move.type === 'roll'
    return answersOffer || next?.move.hold.length ? next : undefined
  })
  const mistake = $derived(review?.mistakes.find(({ move }) => move === cursor))

  const position: VisibleGame = $derived.by(() => {
    if (!shown) return moves[0]?.before ?? newGame(names.length)
    const { outcome, before, after } = shown
    if (outcome.bust) return { ...after, ...bustTurn(outcome, after.scores) }
    return outcome.type === 'bank' ? { ...before, scores: after.scores } : after
  })
  const hold = $derived((shown?.move.type === 'bank' ? shown : answer)?.move.hold ?? [])

  /** The decision that is being shown, or else the one that ended the turn. */
  const studied = $derived.by(() => {
    const isFirstThrow =
      shown?.move.type === 'roll' && !shown.move.hold.length && !shown.before.offer
    const ended = shown?.outcome.turnEnded && !isFirstThrow ? shown : undefined
    const out = (ended?.before ?? shown?.after)?.out ?? []
    return positionIn(rules, preset, (answer ?? ended)?.before ?? position, out)
  })

  function ownTitle({ type, bust, points }: Move): string {
    if (type === 'roll') return bust ? nameBust(preset) : reviewWords.you.throws
    return points > 0 ? t.you.banked(points) : ''
  }

  const heading = $derived.by(() => {
    const goal = t.table.target(rules.target)
    if (!shown) return { title: t.told.started, goal }
    const who = names[shown.move.player]
    const name = who?.name ?? ''
    const move = { ...shown.move, ...shown.outcome }
    const title =
      (who?.isYou && ownTitle(move)) ||
      nameMove(move, name, preset) ||
      reviewWords.replay.throws(name)
    return { title, goal, who: shown.move.type === 'end' ? undefined : who }
  })

  const board = $derived.by(() => {
    const last = shown?.outcome
    const plain: BoardProps = {
      turn: turnProps(rules, position, hold),
      heading,
      caption: last?.winningThrow ? t.moment.fiveOfAKind : nameHold(rules, position, hold),
      throwId: cursor,
      tenkWords: (preset ?? presetOf(rules)) === 'tenk',
      mood: last?.bust && 'bust',
    }
    return explainBoard(plain, {
      rules,
      preset,
      // What a bank leaves to explain is the offer that it makes.
      game: shown && last?.type === 'bank' ? shown.after : position,
      hold,
      out: shown?.after.out ?? [],
      last,
      nameOf: (player) => labelOf(names[player]),
      isYou: (player) => names[player]?.isYou === true,
      phase: last?.turnEnded && 'ended',
    })
  })
</script>

<div class="stack" aria-live="polite" aria-atomic="true">
  <Board {...board} level={3}>
    <div class="decisions">
      {#if answer}
        {const { before: game, move } = $derived(answer)}
        <p>
          {reviewWords.mistakes.played}
          <Decision
            {rules}
            {game}
            hold={move.hold}
            rolls={move.type === 'roll'}
            takeOver={move.takeOver}
          />
          {#if review && mistake}
            <span class="cost">
              ({reviewWords.mistakes.cost(costOf(review.measure, mistake.cost))})
            </span>
          {/if}
        </p>
        {#if mistake}
          {const { hold, then, takeOver } = $derived(mistake.better)}
          <p class="better">
            {reviewWords.mistakes.better}
            <Decision {rules} {game} {hold} rolls={then === 'roll'} {takeOver} />
          </p>
        {/if}
      {/if}
    </div>
  </Board>
</div>
<div class="split">
  <a class="button small" href={analysisLink(studied)}>{reviewWords.replay.analyse}</a>
  {#if answer && mistake}<a class="button small" href={puzzleLink(studied)}>
      {reviewWords.mistakes.tryAgain}
    </a>{/if}
</div>
{#if answer && mistake?.reason}<p class="note">{reasonText(mistake.reason)}</p>{/if}

<style>
  .stack {
    --caption-height: 2em;
    min-height: 21rem;
  }

  .decisions {
    display: grid;
    align-content: center;
    gap: 0.25rem;
    min-height: 4.25rem;
    font-size: 0.875rem;
    text-align: center;
  }

  .better {
    color: var(--accent);
    font-weight: 650;
  }

  .cost {
    display: inline-block;
    vertical-align: middle;
  }
</style>
