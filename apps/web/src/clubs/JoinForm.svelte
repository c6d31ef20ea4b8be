<!-- @component Asks for a name, and makes that person a member, unless they are one already. -->
<script lang="ts">
  import type { Result } from '@tenk/client'
  import type { JoinClub, ClubPreview, MemberClaim, RefusalCode } from '@tenk/protocol'
  import { tidyText } from '@tenk/rules'
  import { api } from '../device/api.ts'
  import { settings } from '../device/settings.svelte.ts'
  import { clubWords, explainForClub } from './words/index.ts'
  import { t } from '../i18n/index.ts'
  import { rememberPerson } from '../people/remember.ts'
  import SamePerson from '../people/SamePerson.svelte'
  import Form from '../ui/Form.svelte'
  import NameField from '../ui/NameField.svelte'
  import SendButton from '../ui/SendButton.svelte'
  import { isolate } from '../ui/shown-name.ts'

  interface Props {
    code: string
    invite?: string
    /** Those whom a table has invited, who need no invite. */
    invited?: ClubPreview['invited']
    /** For someone else who plays on this device. */
    another?: boolean
    onjoined: () => unknown
    /** They have said that they are the member of that name, and now wait for an answer. */
    onclaimed: (claim: MemberClaim) => unknown
  }
  const { code, invite, invited = [], another = false, onjoined, onclaimed }: Props = $props()

  const offered = $derived(another ? '' : (invited[0]?.name ?? settings.name.value))
  /** The field then holds this device's own name, as at a table. */
  const isOwnName = $derived(!another && invited.length === 0)
  let typed = $state<string>()
  const name = $derived(typed ?? offered)
  let failed = $state<RefusalCode | null>(null)
  /** A member has the name that was sent. */
  let taken = $state(false)

  function enter(value: string) {
    if (isOwnName) settings.name.value = value
    else typed = value
  }

  /** Undefined if it is refused. */
  async function send<T>(post: (body: JoinClub) => Promise<Result<T>>): Promise<T | undefined> {
    const tidy = tidyText(name)
    failed = tidy === '' ? 'invalid_name' : null
    if (failed) return undefined
    // With no invite, only the person who sat at the table can join, under whatever name.
    const seat = invited.find((it) => it.name === tidy) ?? (invite ? undefined : invited[0])
    const answer = await post({ name, invite, person: seat?.person })
    if (!answer.ok) {
      if (answer.code === 'name_taken') taken = true
      else failed = answer.code
      return undefined
    }
    // Games count for the person of this name, so the next table should offer it.
    if (another) rememberPerson(tidy)
    else if (!seat) settings.name.value = tidy
    return answer.value
  }

  async function join(askIfTaken: boolean) {
    const joined = await send((body) =>
      api('POST /api/clubs/:code/members', { code, body: { ...body, askIfTaken } }),
    )
    if (joined) await onjoined()
  }

  async function claim() {
    const made = await send((body) => api('POST /api/clubs/:code/claims', { code, body }))
    if (made) await onclaimed(made)
  }
</script>

{#snippet fault()}
  {#if failed}<p class="note fault" role="alert">{explainForClub(failed)}</p>{/if}
{/snippet}

{#if taken}
  {const who = $derived(isolate(tidyText(name)))}
  <div class="panel stack">
    <strong tabindex="-1" {@attach (question) => question.focus()}>
      {clubWords.claim.question(who)}
    </strong>
    <p class="note">{clubWords.claim.how(who)}</p>
    {@render fault()}
    <SendButton class="button primary" onclick={claim}>{clubWords.claim.yes}</SendButton>
    <SendButton onclick={() => join(false)}>{clubWords.claim.no(who)}</SendButton>
    <button class="link" onclick={() => ([taken, failed] = [false, null])}>
      {clubWords.claim.otherName}
    </button>
  </div>
{:else}
  {#if isOwnName}<SamePerson />{/if}
  <Form action={clubWords.join.action} big={!another} onsubmit={() => join(true)}>
    <NameField
      label={another ? clubWords.members.name : t.home.yourName}
      bind:value={() => name, enter}
    />
    {@render fault()}
  </Form>
{/if}

<style>
  strong {
    outline: none;
    overflow-wrap: anywhere;
  }
</style>
