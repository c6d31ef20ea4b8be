<!-- @component Chooses the next puzzle: the one in the address, an own mistake, or a new one. -->
<script lang="ts">
  import { request, type Result } from '@tenk/client'
  import { PUZZLE_LEVELS } from '@tenk/protocol'
  import { hasToken } from '../../device/memory.ts'
  import { root, router } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { nextRules } from '../../rules/house-rules.ts'
  import type { TableRules } from '../../rules/table-rules.ts'
  import { titleOf } from '../../rules/wording.ts'
  import Frame from '../../teaching/Frame.svelte'
  import { puzzleLink, studyInHash } from '../../teaching/position-link.ts'
  import { problemText } from '../../teaching/problem-text.ts'
  import { problemWith } from '../../teaching/problems.ts'
  import RulesButton from '../../teaching/RulesButton.svelte'
  import { positionWords } from '../../teaching/words/index.ts'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { keepPlace, recallPlace, type Asked } from './place.ts'
  import { countAnswer, currentLevel, fetchOwnMistakes, mendMistake } from './progress.ts'
  import Question from './Question.svelte'

  const place = recallPlace()
  let chosen = $state.raw(place.chosen ?? nextRules())
  let round = $state(0)
  /** A puzzle that need not be made: an own mistake, or the one that was open before a reload. */
  let ready = $state.raw(place.asked)
  let answer = $state.raw(place.answer)
  /** The links of the puzzles that have been shown on this visit. */
  const shown: string[] = []

  const hash = $derived(router.hash)
  const linked = $derived(hash ? studyInHash(hash) : null)
  const fault = $derived.by(() => {
    if (!linked) return hash ? positionWords.brokenLink : ''
    const problem = problemWith(linked.rules, linked.position)
    return problem ? problemText(problem) : ''
  })

  const mistakes = new Request(fetchOwnMistakes, { when: hasToken })
  const fresh = new Request(
    async (signal): Promise<Result<Asked>> => {
      const wanted = { rules: chosen.rules, level: currentLevel() }
      const made = await request(root, 'POST /api/puzzles', { body: wanted, signal })
      if (!made.ok) return made
      const { position, level } = made.value
      return { ok: true, value: { study: { ...chosen, position }, level, puzzle: made.value } }
    },
    { key: () => round, when: () => !hash && !ready },
  )
  const asked: Asked | null = $derived(hash ? linked && { study: linked } : (ready ?? fresh.value))
  $effect(() => keepPlace({ chosen, asked: asked ?? undefined, answer }))

  function about({ study, level }: Asked): string {
    const rules = titleOf(study.rules, study.preset)
    if (level)
      return `${positionWords.puzzle.level(level, PUZZLE_LEVELS)} · ${chosen.name ?? rules}`
    return `${linked ? positionWords.puzzle.fromGame : positionWords.puzzle.fromOwnGame} · ${rules}`
  }

  function show(own?: Asked) {
    ready = own
    answer = undefined
    round++
  }

  /** A new puzzle is followed by a mistake of the player's own, as long as there is one. */
  function next() {
    if (asked) shown.push(puzzleLink(asked.study))
    const study = asked?.level && mistakes.value?.find((each) => !shown.includes(puzzleLink(each)))
    show(study ? { study } : undefined)
    if (hash) router.dropHash()
  }

  function use(rules: TableRules) {
    chosen = rules
    show()
  }
</script>

<Frame title={positionWords.puzzle.title}>
  {#snippet tools()}
    {#if hash && history.length > 1}
      <button class="button small" onclick={() => history.back()}>{positionWords.back}</button>
    {:else if !asked || asked.level}
      <RulesButton current={chosen} {use}>{t.rules.title}</RulesButton>
    {/if}
  {/snippet}
  {#if fault}
    <h1>{positionWords.puzzle.title}</h1>
    <p class="panel" role="alert">{fault}</p>
    <div class="thumb stack">
      <button class="button primary big" onclick={next}>{positionWords.puzzle.next}</button>
    </div>
  {:else if asked}
    {#key asked}
      {const { study, level, puzzle } = $derived(asked)}
      {const link = $derived(puzzleLink(study))}
      <Question
        {study}
        {puzzle}
        about={about(asked)}
        move={answer?.link === link ? answer.move : undefined}
        onmove={(move) => (answer = { link, move })}
        onjudged={(right) => (level ? countAnswer(right) : right && mendMistake(link))}
        onnext={next}
      />
    {/key}
  {:else}
    <h1 class="unseen">{positionWords.puzzle.title}</h1>
    <RequestStatus
      request={fresh}
      waiting={positionWords.puzzle.making}
      failed={fresh.failed === 'not_found' ? positionWords.puzzle.none : undefined}
    />
  {/if}
</Frame>
