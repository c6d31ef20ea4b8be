<!-- @component How to play: a short game with set throws, and a word on each. -->
<script lang="ts">
  import { onDestroy } from 'svelte'
  import Actions from '../../board/Actions.svelte'
  import type { BoardProps } from '../../board/props.ts'
  import { bustTurn } from '../../board/turn-props.ts'
  import { t } from '../../i18n/index.ts'
  import { lessonWords } from './words/index.ts'
  import Frame from '../../teaching/Frame.svelte'
  import { boardOf, buttonsOf } from '../../teaching/position-props.ts'
  import PracticeBoard from '../../teaching/PracticeBoard.svelte'
  import Ending from './Ending.svelte'
  import { Lesson } from './lesson.svelte.ts'
  import { RULES, STEPS } from './steps.ts'

  const lesson = new Lesson()
  onDestroy(() => lesson.stop())

  const { practice } = lesson
  const { game, last, live, tumbling, words } = $derived(lesson)
  const { hold } = $derived(practice.draft)

  const board: BoardProps = $derived.by(() => {
    const shown = last?.bust ? bustTurn(last, game.scores) : game
    const isHot = hold.length > 0 && practice.choice?.diceLeft === 0
    const isBust = last?.bust === true && !tumbling
    const moment = isHot ? 'hotDice' : isBust ? 'bust' : last?.onBoard && 'onBoard'
    const plain = boardOf(RULES, shown, hold, moment ? t.moment[moment] : t.table.yourTurn)
    return {
      ...plain,
      heading: { ...plain.heading, loud: Boolean(moment) },
      throwId: game.throws,
      motion: tumbling ? 'tumbling' : undefined,
      mood: isHot ? 'hot' : isBust ? 'bust' : undefined,
      live,
    }
  })

  /** With large text the page scrolls, and each step's words come back into view. */
  function bringIntoView(text: HTMLElement) {
    if (words.text) text.scrollIntoView({ block: 'nearest' })
  }

  const off = (label: string) => ({ label, detail: '', enabled: false })
  const buttons = $derived(
    live
      ? buttonsOf(RULES, game, hold)
      : { roll: off(t.table.rollPlain), bank: off(t.table.bankPlain) },
  )
</script>

<Frame title={lessonWords.title}>
  {#snippet tools()}
    {#if !lesson.isOver}<a class="button small" href="./">{lessonWords.leave}</a>{/if}
  {/snippet}
  <section class="panel" aria-label={lessonWords.title}>
    <p class="label">
      {lesson.isOver ? lessonWords.done : lessonWords.step(lesson.place + 1, STEPS.length)}
    </p>
    {#if !tumbling}<p {@attach bringIntoView}><strong>{words.title}</strong> {words.text}</p>{/if}
  </section>
  {#if !lesson.isOver || last?.bust}<PracticeBoard {practice} {board} />{/if}
  {#if lesson.isOver}
    <Ending score={last?.bust ? undefined : game.scores[0]} />
  {:else}
    <p class="note keys">{lessonWords.keys}</p>
    <div class="thumb"><Actions {...buttons} onpress={(move) => practice[move]()} /></div>
  {/if}
</Frame>

<style>
  /* It has room for the longest step, so that the dice stay put. */
  section {
    min-height: 9.25rem;
    padding-block: 0.625rem;
    border: 1px solid var(--brass);
  }

  .label {
    margin-bottom: 0.25rem;
  }

  strong {
    color: var(--brass);
  }

  .keys {
    text-align: center;
  }

  @media (min-width: 30em) {
    section {
      min-height: 7rem;
    }
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
