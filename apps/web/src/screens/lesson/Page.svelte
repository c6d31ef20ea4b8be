<!-- @component
How to play: a few turns with set throws, and then a game under the same rules. Those are the ones
that the address names, or else the ones chosen for playing the computer.
-->
<script lang="ts">
  import { PRESET_NAMES, PRESETS } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { aloneRules } from '../../device/memory.ts'
  import { router } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { rulesInHash } from '../../rules/link.ts'
  import { readRules, writeRules, type TableRules } from '../../rules/table-rules.ts'
  import { titleOf } from '../../rules/wording.ts'
  import { NewTable } from '../../session/new-table.svelte.ts'
  import NewTableSheets from '../../session/new-table/NewTableSheets.svelte'
  import GuidedBoard from '../../teaching/practice/GuidedBoard.svelte'
  import Header from '../../ui/Header.svelte'
  import { hideMap } from '../../ui/map.svelte.ts'
  import { Lesson } from './lesson.ts'
  import { STEP_COUNT } from './steps.ts'
  import { lessonWords } from './words/index.ts'

  const { path }: { path: string[] } = $props()

  function rulesToTeach(): TableRules {
    const linked = rulesInHash(router.hash)
    if (linked.ok) return linked.choice
    const chosen = PRESET_NAMES.find((name) => name.toLowerCase() === path[0]) ?? aloneRules()
    const written = typeof chosen === 'string' ? { preset: chosen } : chosen
    return readRules(written) ?? { preset: 'tavern', rules: PRESETS.tavern }
  }

  const table = untrack(rulesToTeach)
  const lesson = new Lesson(table)
  const newTable = new NewTable()
  const game = $derived(table.name ?? titleOf(table.rules, table.preset))
  const progress = $derived(
    lesson.isOver
      ? lessonWords.done
      : lessonWords.step(lesson.step?.place ?? STEP_COUNT, STEP_COUNT),
  )

  const takeFocus = (element: HTMLElement) => element.focus({ preventScroll: true })
</script>

<svelte:head><title>{lessonWords.title} · {t.app.name}</title></svelte:head>

{#snippet ending()}
  <NewTableSheets {newTable} />
  <button
    class="button primary big"
    aria-busy={newTable.waiting}
    onclick={() => newTable.against({ level: 'easy', rules: writeRules(table) })}
    {@attach takeFocus}
  >
    {lessonWords.play}
    <small><bdi>{game}</bdi> · {t.seat.levels.easy}</small>
  </button>
{/snippet}

<div class="screen stack" {@attach hideMap}>
  <Header place={lessonWords.title}>
    <a class="button small" href="learn">{lesson.isOver ? t.app.close : lessonWords.leave}</a>
  </Header>
  <main class="stack" tabindex="-1" {@attach takeFocus}>
    <GuidedBoard
      solo={lesson}
      label={lessonWords.title}
      progress="{progress} · {game}"
      ending={lesson.isOver ? ending : undefined}
    />
    <p class="note keys">{lessonWords.keys(table.rules.dice)}</p>
  </main>
</div>

<style>
  .screen {
    max-width: 44rem;
    max-height: 54rem;
  }

  main {
    --lines: 4;
    flex: 1 0 auto;
  }

  .primary {
    flex: none;
    min-height: 4.375rem;
  }

  .keys {
    text-align: center;
  }

  @media (min-width: 30em) {
    main {
      --lines: 3;
    }
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
