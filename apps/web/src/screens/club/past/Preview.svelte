<!-- @component What was understood of a file, what was not, and the button that adds its games. -->
<script lang="ts">
  import { newToken } from '@tenk/client'
  import { IMPORT_DEADLINE_MS, type DateOrder, type ImportPreview } from '@tenk/protocol'
  import { onDestroy, untrack } from 'svelte'
  import { explainForClub } from '../../../clubs/words/index.ts'
  import { api } from '../../../device/api.ts'
  import { router } from '../../../device/router.svelte.ts'
  import { Action } from '../../../ui/action.svelte.ts'
  import { announcer } from '../../../ui/announcer.svelte.ts'
  import Card from '../../../ui/Card.svelte'
  import Thumb from '../../../ui/Thumb.svelte'
  import type { OpenClub } from '../open-club.svelte.ts'
  import { Draft } from './draft.svelte.ts'
  import FoundGames from './FoundGames.svelte'
  import Problems from './Problems.svelte'
  import WhoIsWho from './WhoIsWho.svelte'
  import { pastWords } from './words/index.ts'

  interface Props {
    club: OpenClub
    name: string
    preview: ImportPreview
    /** Has the file read again, with its dates in this order. */
    onorder: (order: DateOrder) => unknown
  }
  const { club, name, preview, onorder }: Props = $props()

  const words = $derived(pastWords.preview)
  const id = newToken()
  const formId = $props.id()
  const draft = untrack(() => new Draft(preview, () => club.view.members))
  const adding = new Action((code) =>
    code === 'limit_reached' ? pastWords.imports.full : explainForClub(code),
  )

  const unclear = $derived(preview.problems.find(({ kind }) => kind === 'dayOrMonth')?.value)
  const orders: DateOrder[] = $derived(
    /^\d\d-\d\d-\d\d\b/.test(unclear ?? '') ? ['dmy', 'mdy', 'ymd'] : ['dmy', 'mdy'],
  )
  const missing = $derived(
    preview.problems.filter((it) => it.row !== null && !draft.settled.get(it)).length,
  )

  let hasLeft = false
  onDestroy(() => (hasLeft = true))

  function add(event: SubmitEvent) {
    event.preventDefault()
    const sent = {
      code: club.code,
      id,
      body: { ...draft.body, name },
      deadlineMs: IMPORT_DEADLINE_MS,
    }
    void adding.run(
      () => api('PUT /api/clubs/:code/imports/:id', sent),
      ({ added, skipped }) => {
        const { imports } = pastWords
        announcer.show(`${imports.added(added)} ${skipped > 0 ? imports.skipped(skipped) : ''}`)
        if (!hasLeft) router.replace(`c/${club.code}`)
      },
    )
  }
</script>

{#if unclear}
  <Card current>
    <h2>{words.whichOrder(unclear)}</h2>
    <div class="split">
      {#each orders as order (order)}
        <button class="button" onclick={() => onorder(order)}>{words[order]}</button>
      {/each}
    </div>
  </Card>
{:else}
  <div class="columns">
    <FoundGames games={draft.games} {name} order={preview.dates} {onorder} />
    <div class="stack">
      <Problems {draft} />
      <form id={formId} onsubmit={add}><WhoIsWho {club} {draft} /></form>
    </div>
  </div>
  <Thumb>
    {#if draft.clash}<p class="note fault" role="alert">{words.together(...draft.clash)}</p>{/if}
    <button
      class="button primary big"
      form={formId}
      disabled={draft.games.length === 0 || draft.clash !== null}
      aria-busy={adding.waiting}
    >
      {words.add(draft.games.length)}
      <small>{missing > 0 ? words.without(missing) : words.canUndo}</small>
    </button>
  </Thumb>
{/if}

<style>
  h2 {
    font-size: 1.125rem;
  }
</style>
