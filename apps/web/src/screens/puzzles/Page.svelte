<!-- @component Chooses the next puzzle: the one in the address, an own mistake, or a new one. -->
<script lang="ts">
  import { request } from '@tenk/client'
  import { PUZZLE_LEVELS, type Puzzle } from '@tenk/protocol'
  import { hasToken } from '../../device/memory.ts'
  import { root, router } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { p } from '../../i18n/positions.ts'
  import { nextRules } from '../../rules/house-rules.ts'
  import type { TableRules } from '../../rules/table-rules.ts'
  import { titleOf } from '../../rules/wording.ts'
  import Frame from '../../teaching/Frame.svelte'
  import { puzzleLink, studyInHash, type Study } from '../../teaching/position-link.ts'
  import { problemText } from '../../teaching/problem-text.ts'
  import { problemWith } from '../../teaching/problems.ts'
  import RulesButton from '../../teaching/RulesButton.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { fetchOwnMistakes } from './own-mistakes.ts'
  import { countAnswer, currentLevel, mendMistake } from './progress.ts'
  import Question from './Question.svelte'

  /** Every so many puzzles, one is a mistake of the player's own. */
  const OWN_EVERY = 2

  let chosen = $state.raw(nextRules())
  let round = $state(0)
  let own = $state.raw<Study>()
  /** The links of the mistakes that have been shown on this visit. */
  const shown: string[] = []

  const hash = $derived(router.hash)
  const linked = $derived(hash ? studyInHash(hash) : null)
  const fault = $derived.by(() => {
    if (!linked) return hash ? p.brokenLink : ''
    const problem = problemWith(linked.rules, linked.position)
    return problem ? problemText(problem) : ''
  })
  const again = $derived(linked ?? own)

  const mistakes = new Request(fetchOwnMistakes, { when: hasToken })
  const fresh = new Request(
    (signal) =>
      request<Puzzle>(
        root,
        'api/puzzles',
        { signal },
        { rules: chosen.rules, level: currentLevel() },
      ),
    { key: () => round, when: () => !hash && !own },
  )

  function next() {
    if (again) shown.push(puzzleLink(again))
    const isDue = !again && round % OWN_EVERY === 0
    own = isDue ? mistakes.value?.find((each) => !shown.includes(puzzleLink(each))) : undefined
    round++
    if (hash) router.dropHash()
  }

  function use(rules: TableRules) {
    chosen = rules
    round++
  }
</script>

<Frame title={p.puzzle.title}>
  {#snippet tools()}
    {#if hash && history.length > 1}
      <button class="button small" onclick={() => history.back()}>{p.back}</button>
    {:else if !again}
      <RulesButton current={chosen} {use}>{t.rules.title}</RulesButton>
    {/if}
  {/snippet}
  {#if fault}
    <h1>{p.puzzle.title}</h1>
    <p class="panel" role="alert">{fault}</p>
    <div class="thumb stack">
      <button class="button primary big" onclick={next}>{p.puzzle.next}</button>
    </div>
  {:else if again}
    {#key again}
      <Question
        study={again}
        about={`${linked ? p.puzzle.fromGame : p.puzzle.fromOwnGame} · ${titleOf(again.rules, again.preset)}`}
        onanswer={(right) => right && mendMistake(puzzleLink(again))}
        onnext={next}
      />
    {/key}
  {:else if fresh.value}
    {const puzzle = $derived(fresh.value)}
    {#key puzzle}
      <Question
        study={{ ...chosen, position: puzzle.position }}
        {puzzle}
        about={`${p.puzzle.level(puzzle.level, PUZZLE_LEVELS)} · ${chosen.name ?? titleOf(chosen.rules, chosen.preset)}`}
        onanswer={countAnswer}
        onnext={next}
      />
    {/key}
  {:else}
    <h1 class="unseen">{p.puzzle.title}</h1>
    <RequestStatus
      request={fresh}
      waiting={p.puzzle.making}
      failed={fresh.failed === 'not_found' ? p.puzzle.none : undefined}
    />
  {/if}
</Frame>
