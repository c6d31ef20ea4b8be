<!-- @component What scores, to look up, and the way to a first game. -->
<script lang="ts">
  import { locale, t } from '../../i18n/index.ts'
  import Scoring from '../../rules/Scoring.svelte'
  import { RULES } from './lesson.svelte.ts'
  import { lessonWords } from './words/index.ts'

  /** Absent while the board still shows it. */
  const { score }: { score?: number } = $props()

  const takeFocus = (link: HTMLElement) => link.focus({ preventScroll: true })
</script>

{#if score !== undefined}
  <h1>{t.table.figures.score} <span class="number">{locale.format.num(score)}</span></h1>
{/if}
<section class="panel stack">
  <Scoring rules={RULES} />
  <p class="note">{lessonWords.otherRules}</p>
</section>
<div class="thumb split">
  <a class="button big" style:--edge="var(--panel)" href="puzzles">{lessonWords.puzzles}</a>
  <a class="button primary big" href="./" {@attach takeFocus}>{lessonWords.play}</a>
</div>

<style>
  h1 {
    font-size: 1.25rem;
    text-align: center;
  }

  span {
    color: var(--accent);
  }
</style>
