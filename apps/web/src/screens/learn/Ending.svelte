<!-- @component What scores, to look up, and the way to a first game. -->
<script lang="ts">
  import { l } from '../../i18n/lesson.ts'
  import Scoring from '../../rules/Scoring.svelte'
  import { RULES } from './steps.ts'

  const takeFocus = (link: HTMLElement) => link.focus({ preventScroll: true })
</script>

<section class="panel stack">
  <Scoring rules={RULES} />
  <p class="note">{l.otherRules}</p>
</section>
<div class="thumb split">
  <a class="button big" style:--edge="var(--panel)" href="puzzles">{l.puzzles}</a>
  <a class="button primary big" href="./" {@attach takeFocus}>{l.play}</a>
</div>
