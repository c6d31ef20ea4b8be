<!-- @component Asks whether a name that is being typed over the player's own is still theirs. -->
<script lang="ts">
  import { isSameName, tidyText } from '@tenk/rules'
  import { settings } from '../device/settings.svelte.ts'
  import { peopleWords } from './words/index.ts'
  import { explain } from '../i18n/refusals.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import SendButton from '../ui/SendButton.svelte'
  import { isolate } from '../ui/shown-name.ts'
  import { me } from './profile.svelte.ts'

  let formerName = $state<string>()
  $effect(() => {
    if (me.unsentName !== undefined) formerName ??= me.profile?.name ?? ''
  })

  const name = $derived(tidyText(settings.name.value))
  const known = $derived([formerName ?? '', ...(me.profile?.people ?? []).map((it) => it.name)])
  const isNew = $derived(name !== '' && !known.some((each) => isSameName(each, name)))

  async function confirm() {
    const answer = await me.change({ name, samePerson: true, formerName })
    if (answer.ok) formerName = undefined
    announcer.show(answer.ok ? peopleWords.resultsKept : explain(answer.code))
  }
</script>

{#if formerName && isNew}
  <div class="panel stack">
    <p class="note">{peopleWords.newPerson}</p>
    <SendButton onclick={confirm}>{peopleWords.samePerson(isolate(formerName))}</SendButton>
  </div>
{/if}
