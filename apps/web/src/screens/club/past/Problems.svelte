<!-- @component The rows of a file that were not understood, each to be corrected or left out. -->
<script lang="ts">
  import type { ImportProblem, OldGame } from '@tenk/protocol'
  import Card from '../../../ui/Card.svelte'
  import Row from '../../../ui/Row.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import { isolate } from '../../../ui/shown-name.ts'
  import type { Draft } from './draft.svelte.ts'
  import ResultForm from '../../../clubs/ResultForm.svelte'
  import { pastWords } from './words/index.ts'

  const { draft }: { draft: Draft } = $props()

  const MORE = 20
  let count = $state(5)
  let correcting = $state.raw<ImportProblem | null>(null)

  const words = $derived(pastWords.preview)
  const { problems } = $derived(draft.preview)
  const rows = $derived(problems.filter(({ row }) => row !== null))

  const textOf = ({ kind, name = '', value = '' }: ImportProblem) =>
    pastWords.problems[kind]({ name: isolate(name), value: isolate(value) })
  const onSheet = ({ sheet }: ImportProblem, text: string) =>
    sheet ? `${isolate(sheet)} · ${text}` : text

  function peopleFor({ players }: OldGame) {
    const own = players.map(({ name }) => name)
    const others = draft.names.filter(({ spellings }) => !spellings.some((it) => own.includes(it)))
    const names = new Set([...own, ...others.map(({ spellings }) => spellings[0])])
    return Array.from(names, (name) => ({ name, shown: isolate(name) }))
  }

  function save(game: OldGame) {
    if (correcting) draft.settled.set(correcting, { ...game, leftOut: correcting.game?.leftOut })
    correcting = null
  }
</script>

{#each problems.filter(({ row }) => row === null) as remark (remark)}
  <p class="panel note">{textOf(remark)}</p>
{/each}
{#each rows.slice(0, count) as problem (problem)}
  {const row = $derived(problem.row ?? 0)}
  {#if draft.settled.has(problem)}
    <Row
      title={onSheet(problem, words.row(row))}
      note={draft.settled.get(problem) ? words.corrected : words.leftOut}
    >
      <button class="button small" onclick={() => draft.settled.delete(problem)}>
        {words.undo}
      </button>
    </Row>
  {:else}
    <Card current>
      <div>
        <h2>{onSheet(problem, words.needsYou(row))}</h2>
        <p class="note">{textOf(problem)}</p>
      </div>
      <div class="split">
        <button class="button small" onclick={() => (correcting = problem)}>{words.correct}</button>
        <button class="button small" onclick={() => draft.settled.set(problem, null)}>
          {words.leaveOut}
        </button>
      </div>
    </Card>
  {/if}
{/each}
{#if count < rows.length}<button class="button" onclick={() => (count += MORE)}>
    {words.more}
  </button>{/if}

{#if correcting?.game}
  <Sheet
    title={onSheet(correcting, words.row(correcting.row ?? 0))}
    onclose={() => (correcting = null)}
  >
    <p>{textOf(correcting)}</p>
    <ResultForm
      people={peopleFor(correcting.game)}
      start={correcting.game}
      of="row"
      onsave={save}
    />
  </Sheet>
{/if}

<style>
  h2 {
    font-size: 1rem;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
