<!-- @component The table's name. It is saved by Enter, by its button, or on leaving the field. -->
<script lang="ts">
  import { MAX_TABLE_NAME_GRAPHEMES } from '@tenk/protocol'
  import { fitsIn, tidyText } from '@tenk/rules'
  import { onDestroy } from 'svelte'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()
  const id = $props.id()

  const current = $derived(session.shownSettings.name ?? '')
  let typed = $derived(current)
  const name = $derived(tidyText(typed))
  const fits = $derived(fitsIn(name, MAX_TABLE_NAME_GRAPHEMES))

  /** What is typed and not yet sent. Closing the sheet does not lose it. */
  let edited: string | undefined

  function save(event?: Event) {
    event?.preventDefault()
    if (edited !== undefined && session.isOwner) void session.configure({ name: edited || null })
    edited = undefined
  }

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }) {
    typed = currentTarget.value
    edited = fits && name !== current ? name : undefined
  }

  onDestroy(() => queueMicrotask(save))
</script>

<form class="field" onsubmit={save}>
  <label for={id}>{sheetWords.hosting.name}</label>
  <div class="row">
    <input
      {id}
      class="input grow"
      dir="auto"
      autocomplete="off"
      enterkeyhint="done"
      placeholder={session.room.code}
      aria-invalid={!fits}
      value={typed}
      {oninput}
      onchange={save}
    />
    <button class="button" aria-disabled={!fits || name === current}>
      {sheetWords.hosting.save}
    </button>
  </div>
  {#if !fits}
    <p class="note fault" role="alert">
      {sheetWords.hosting.nameTooLong(MAX_TABLE_NAME_GRAPHEMES)}
    </p>
  {/if}
</form>

<style>
  label {
    font-weight: 600;
  }

  .row {
    flex-wrap: wrap;
  }

  input {
    flex-basis: 8rem;
  }
</style>
