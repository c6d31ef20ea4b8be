<!-- @component Asks for a name, and makes that person a member. -->
<script lang="ts">
  import type { ClubPreview, RefusalCode } from '@tenk/protocol'
  import { tidyText } from '@tenk/rules'
  import { api } from '../device/api.ts'
  import { settings } from '../device/settings.svelte.ts'
  import { c, explainForClub } from '../i18n/clubs.ts'
  import { t } from '../i18n/index.ts'
  import { rememberPerson } from '../people/remember.ts'
  import SamePerson from '../people/SamePerson.svelte'
  import Form from '../ui/Form.svelte'
  import NameField from '../ui/NameField.svelte'

  interface Props {
    code: string
    invite?: string
    /** Those whom a table has invited, who need no invite. */
    invited?: ClubPreview['invited']
    /** For someone else who plays on this device. */
    another?: boolean
    onjoined: () => unknown
  }
  const { code, invite, invited = [], another = false, onjoined }: Props = $props()

  const offered = $derived(another ? '' : (invited[0]?.name ?? settings.name.value))
  /** The field then holds this device's own name, as at a table. */
  const isOwnName = $derived(!another && invited.length === 0)
  let typed = $state<string>()
  const name = $derived(typed ?? offered)
  let failed = $state<RefusalCode | null>(null)

  function enter(value: string) {
    if (isOwnName) settings.name.value = value
    else typed = value
  }

  async function join() {
    const tidy = tidyText(name)
    failed = tidy === '' ? 'invalid_name' : null
    if (failed) return
    // With no invite, only the person who sat at the table can join, under whatever name.
    const seat = invited.find((it) => it.name === tidy) ?? (invite ? undefined : invited[0])
    const answer = await api('POST', `clubs/${code}/members`, {
      name,
      invite,
      person: seat?.person,
    })
    if (!answer.ok) return void (failed = answer.code)
    // Games count for the person of this name, so the next table should offer it.
    if (another) rememberPerson(tidy)
    else if (!seat) settings.name.value = tidy
    await onjoined()
  }
</script>

{#if isOwnName}<SamePerson />{/if}
<Form action={c.join.action} big={!another} onsubmit={join}>
  <NameField label={another ? c.members.name : t.home.yourName} bind:value={() => name, enter} />
  {#if failed}<p class="note fault" role="alert">{explainForClub(failed)}</p>{/if}
</Form>
