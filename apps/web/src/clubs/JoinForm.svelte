<!-- @component Asks who is joining, and makes that person a member, unless they are one already. -->
<script lang="ts">
  import type { ClubPreview, MemberClaim } from '@tenk/protocol'
  import { isSameName, tidyText } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { api } from '../device/api.ts'
  import { t } from '../i18n/index.ts'
  import { Who, type Sitter } from '../people/who.svelte.ts'
  import WhoField from '../people/WhoField.svelte'
  import { Action } from '../ui/action.svelte.ts'
  import Card from '../ui/Card.svelte'
  import Form from '../ui/Form.svelte'
  import NameField from '../ui/NameField.svelte'
  import SendButton from '../ui/SendButton.svelte'
  import { isolate } from '../ui/shown-name.ts'
  import { clubWords, explainForClub } from './words/index.ts'

  interface Props {
    code: string
    invite?: string
    /** Those whom a table has invited, who need no invite. */
    invited?: ClubPreview['invited']
    /** The members who are just a name, one of whom this may be. */
    byName?: string[]
    /** For someone else who plays on this device. */
    another?: boolean
    onjoined: (member: string) => unknown
    /** They have said that they are the member of that name, and now wait for an answer. */
    onclaimed: (claim: MemberClaim) => unknown
  }
  const {
    code,
    invite,
    invited = [],
    byName = [],
    another = false,
    onjoined,
    onclaimed,
  }: Props = $props()

  const who = new Who({ another: untrack(() => another) })
  const action = new Action('shown')
  /** With no invite, only someone who sat at the table can join, under whatever name. */
  const guest = $derived(invite ? undefined : invited[0])
  let guestName = $state<string>()
  /** Who is joining, once that is known. */
  let joiner = $state<Sitter | null>(null)
  /** A member has the name that was sent. */
  let taken = $state(false)

  async function submit() {
    const name = tidyText(guest ? (guestName ?? guest.name) : who.name)
    if (name === '') return void (action.failed = 'invalid_name')
    const seat = invited.find((it) => isSameName(it.name, name)) ?? guest
    joiner = guest ? { name, person: seat?.person } : await who.settle()
    if (!joiner) return
    await join(joiner, true)
    taken = action.failed === 'name_taken'
  }

  /** They keep their own name on this device, if they have one. */
  async function askToBe(name: string) {
    if (!guest && tidyText(who.name) === '') who.name = name
    const sitter = guest ?? (await who.settle())
    if (sitter) await claim({ ...sitter, name })
  }

  const join = (sitter: Sitter, askIfTaken: boolean) =>
    action.run(
      () => api('POST /api/clubs/:code/members', { code, body: { ...sitter, invite, askIfTaken } }),
      ({ id }) => onjoined(id),
    )

  const claim = (sitter: Sitter) =>
    action.run(
      () => api('POST /api/clubs/:code/claims', { code, body: { ...sitter, invite } }),
      onclaimed,
    )
</script>

{#snippet fault()}
  {#if action.failed && action.failed !== 'name_taken'}
    <p class="note fault" role="alert">{explainForClub(action.failed)}</p>
  {/if}
{/snippet}

{#if taken && joiner}
  {const sitter = $derived(joiner)}
  {const name = $derived(isolate(sitter.name))}
  <div class="panel stack">
    <strong tabindex="-1" {@attach (question) => question.focus()}>
      {clubWords.claim.question(name)}
    </strong>
    <p class="note">{clubWords.claim.how(name)}</p>
    {@render fault()}
    <SendButton class="button primary" onclick={() => claim(sitter)}>
      {clubWords.claim.yes}
    </SendButton>
    <SendButton onclick={() => join(sitter, false)}>{clubWords.claim.no(name)}</SendButton>
    <button class="link" onclick={() => ([taken, action.failed] = [false, null])}>
      {clubWords.claim.otherName}
    </button>
  </div>
{:else}
  {#if byName.length > 0}
    <Card label={clubWords.byName.areYou}>
      <div class="names">
        {#each byName as name, at (at)}<SendButton
            class="button small"
            onclick={() => askToBe(name)}
          >
            <bdi>{name}</bdi>
          </SendButton>{/each}
      </div>
    </Card>
  {/if}
  <Form action={clubWords.join.action} big={!another} onsubmit={submit}>
    {#if guest}
      <NameField
        label={t.home.yourName}
        bind:value={() => guestName ?? guest.name, (name) => (guestName = name)}
      />
    {:else}
      <WhoField {who} label={another ? clubWords.members.name : undefined} />
    {/if}
    {@render fault()}
  </Form>
{/if}

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  strong {
    outline: none;
    overflow-wrap: anywhere;
  }
</style>
