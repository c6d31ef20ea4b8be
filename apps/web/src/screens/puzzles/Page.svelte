<!-- @component Chooses the next puzzle: the one in the address, an own mistake, or a new one.
A habit in the path makes them all of that kind. -->
<script lang="ts">
  import { request, type Result } from '@tenk/client'
  import { PUZZLE_LEVELS } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { hasToken } from '../../device/memory.ts'
  import { root, router } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import type { TableRules } from '../../rules/table-rules.ts'
  import { titleOf } from '../../rules/wording.ts'
  import { lastChosenRules } from '../../teaching/chosen-rules.ts'
  import { habitIn } from '../../teaching/habit-link.ts'
  import { puzzleLink, studyInHash } from '../../teaching/position-link.ts'
  import { problemText } from '../../teaching/problem-text.ts'
  import { problemWith } from '../../teaching/problems.ts'
  import RulesButton from '../../teaching/RulesButton.svelte'
  import { positionWords } from '../../teaching/words/index.ts'
  import Page from '../../ui/Page.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Thumb from '../../ui/Thumb.svelte'
  import { keepPlace, recallPlace, type Asked } from './place.ts'
  import { countAnswer, currentLevel, fetchOwnMistakes, mendMistake } from './progress.ts'
  import Question from './Question.svelte'

  const { path }: { path: string[] } = $props()

  const habit = untrack(() => habitIn(path[0]))
  const place = recallPlace()
  let chosen = $state.raw(place.chosen ?? lastChosenRules())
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

  const mistakes = new Request((signal) => fetchOwnMistakes(habit, signal), { when: hasToken })
  const unshownMistake = () => mistakes.value?.find((each) => !shown.includes(puzzleLink(each)))
  /** A habit's puzzles begin with the player's own games, so the first one waits for those. */
  let looking = $state(habit !== undefined && !place.asked)
  $effect(() => {
    if (!looking || mistakes.waiting) return
    const study = unshownMistake()
    ready = study && { study }
    looking = false
  })
  const fresh = new Request(
    async (signal): Promise<Result<Asked>> => {
      const wanted = { rules: chosen.rules, level: currentLevel(), habit }
      const made = await request(root, 'POST /api/puzzles', { body: wanted, signal })
      if (!made.ok) return made
      const { position, level } = made.value
      return { ok: true, value: { study: { ...chosen, position }, level, puzzle: made.value } }
    },
    { key: () => round, when: () => !hash && !ready && !looking },
  )
  const asked: Asked | null = $derived(hash ? linked && { study: linked } : (ready ?? fresh.value))
  $effect(() => keepPlace({ chosen, asked: asked ?? undefined, answer }))

  function about({ study, level }: Asked): string {
    const rules = titleOf(study.rules, study.preset)
    if (level && habit) return `${positionWords.puzzle.fresh} · ${chosen.name ?? rules}`
    if (level)
      return `${positionWords.puzzle.level(level, PUZZLE_LEVELS)} · ${chosen.name ?? rules}`
    return `${linked ? positionWords.puzzle.fromGame : positionWords.puzzle.fromOwnGame} · ${rules}`
  }

  function show(own?: Asked) {
    ready = own
    answer = undefined
    round++
  }

  /** The player's own mistakes take turns with new puzzles, or for a habit all come before them. */
  function next() {
    if (asked) shown.push(puzzleLink(asked.study))
    const study = (habit ?? asked?.level) && unshownMistake()
    show(study ? { study } : undefined)
    if (hash) router.dropHash()
  }

  function use(rules: TableRules) {
    chosen = rules
    looking = false
    show()
  }
</script>

<Page
  title={habit ? positionWords.habits[habit] : positionWords.puzzle.title}
  note={asked && !fault ? about(asked) : undefined}
  back={habit ? 'me' : 'learn'}
  returns={!!hash}
>
  {#snippet actions()}
    {#if !asked || asked.level}
      <RulesButton current={chosen} {use}>{t.rules.title}</RulesButton>
    {/if}
  {/snippet}
  {#if fault}
    <p class="panel" role="alert">{fault}</p>
    <Thumb>
      <button class="button primary big" onclick={next}>{positionWords.puzzle.next}</button>
    </Thumb>
  {:else if asked}
    {#key asked}
      {const { study, level, puzzle } = $derived(asked)}
      {const link = $derived(puzzleLink(study))}
      <Question
        {study}
        {puzzle}
        move={answer?.link === link ? answer.move : undefined}
        onmove={(move) => (answer = { link, move })}
        onjudged={(right) => (level ? habit || countAnswer(right) : right && mendMistake(link))}
        onnext={next}
      />
    {/key}
  {:else}
    <RequestStatus
      request={looking ? mistakes : fresh}
      waiting={positionWords.puzzle.making}
      failed={fresh.failed === 'not_found' ? positionWords.puzzle.none : undefined}
    />
  {/if}
</Page>
