<!-- @component How to play: a short game with set throws, and a word on each. -->
<script lang="ts">
  import { onDestroy } from 'svelte'
  import Actions from '../../board/Actions.svelte'
  import Board from '../../board/Board.svelte'
  import { bustTurn, type BoardProps } from '../../board/props.ts'
  import { t } from '../../i18n/index.ts'
  import Frame from '../../teaching/Frame.svelte'
  import { boardOf } from '../../teaching/position-props.ts'
  import Ending from './Ending.svelte'
  import { Lesson, STEPS } from './lesson.svelte.ts'
  import { lessonWords } from './words/index.ts'

  const lesson = new Lesson()
  onDestroy(() => lesson.stop())

  const { controls } = lesson
  const { game, last, live, tumbling, words } = $derived(lesson)
  const { hold } = $derived(controls.turn)

  const board: BoardProps = $derived.by(() => {
    const shown = last?.bust ? bustTurn(last, game.scores) : game
    const isHot = hold.length > 0 && controls.choice?.diceLeft === 0
    const isBust = last?.bust === true && !tumbling
    const moment = isHot ? 'hotDice' : isBust ? 'bust' : last?.onBoard && 'onBoard'
    const title = moment ? t.moment[moment] : t.table.yourTurn
    const plain = boardOf({ ...controls.turn, game: shown }, title, controls.draft.deciding)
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
  {#if !lesson.isOver || last?.bust}<Board {...board} {controls} />{/if}
  {#if lesson.isOver}
    <Ending score={last?.bust ? undefined : game.scores[0]} />
  {:else}
    <p class="note keys">{lessonWords.keys}</p>
    <div class="thumb"><Actions {controls} /></div>
  {/if}
</Frame>

<style>
  /* It has room for the longest step, so that the dice stay put. */
  section {
    min-height: 9.25rem;
    padding-block: 0.625rem;
    border: 1px solid var(--accent);
  }

  .label {
    margin-bottom: 0.25rem;
  }

  strong {
    color: var(--accent);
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
