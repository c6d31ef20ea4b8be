<!-- @component Edits a name and a look. -->
<script lang="ts">
  import type { Result } from '@tenk/client'
  import type { Look, PersonChange } from '@tenk/protocol'
  import { tidyText } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { meWords } from './words/index.ts'
  import NameField from '../../ui/NameField.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { Action } from './action.svelte.ts'
  import LookPicker from './LookPicker.svelte'
  import { reasonFor } from './wording.ts'

  interface Props {
    title: string
    person: { name: string; look: Look | null }
    note?: string
    save: (change: PersonChange) => Promise<Result<unknown>>
    remove?: () => Promise<Result<unknown>>
    onclose: () => void
  }
  const { title, person, note, save, remove, onclose }: Props = $props()
  const id = $props.id()

  const first = untrack(() => person)
  let name = $state(first.name)
  let look = $state.raw(first.look)
  let tried = $state(false)
  const isEmpty = $derived(tidyText(name) === '')
  const action = new Action()

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    tried = true
    if (!isEmpty) void action.run(() => save({ name, look }), onclose)
  }
</script>

<Sheet {title} {onclose} unsaved={name !== first.name || look !== first.look}>
  <form class="stack" {id} {onsubmit}>
    <NameField label={meWords.person.name} focus={first.name === ''} bind:value={name} />
    {#if note && first.name !== '' && name !== first.name}<p class="note">{note}</p>{/if}
    <LookPicker {name} bind:look />
  </form>
  {#if remove}
    <SendButton class="button danger" onclick={() => action.run(remove, onclose)}>
      {meWords.people.remove}
    </SendButton>
    <p class="note">{meWords.people.removeWhy}</p>
  {/if}
  {#snippet footer()}
    {#if tried && isEmpty}<p class="note fault" role="alert">{meWords.person.noName}</p>{/if}
    {#if action.failed}<RequestStatus request={action} failed={reasonFor(action.failed)} />{/if}
    <button class="button primary" form={id} aria-busy={action.waiting}>
      {meWords.person.save}
    </button>
  {/snippet}
</Sheet>
