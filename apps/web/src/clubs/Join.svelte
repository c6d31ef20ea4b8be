<!-- @component What someone outside a club sees: its invitation, or why there is none. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users'
  import { isWorthResending } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { api } from '../device/api.ts'
  import { router } from '../device/router.svelte.ts'
  import { settings } from '../device/settings.svelte.ts'
  import { clubWords, explainForClub } from './words/index.ts'
  import AboutLink from '../ui/AboutLink.svelte'
  import { Request } from '../ui/request.svelte.ts'
  import RequestStatus from '../ui/RequestStatus.svelte'
  import { Action } from '../ui/action.svelte.ts'
  import SendButton from '../ui/SendButton.svelte'
  import { isolate } from '../ui/shown-name.ts'
  import JoinForm from './JoinForm.svelte'

  interface Props {
    code: string
    invite?: string
    /** Is given the member's id, unless they came in by a claim. */
    onjoined: (member?: string) => unknown
  }
  const { code, invite, onjoined }: Props = $props()

  const preview = new Request(
    (signal) => api('POST /api/clubs/:code/preview', { code, body: { invite }, signal }),
    { key: () => invite },
  )

  // The cookie may bring back a player whom a table has invited. The form stays meanwhile.
  let player = settings.player.value
  $effect(() => {
    if (player === settings.player.value) return
    player = settings.player.value
    untrack(preview.retry)
  })

  const PAUSE_MS = 3000
  const claim = $derived(preview.value?.claim)
  /** This page has waited on a claim. If that has gone and they are no member, it was refused. */
  let hasWaited = $state(false)
  $effect(() => {
    if (!preview.value?.claim) return
    hasWaited = true
    const timer = setTimeout(preview.retry, PAUSE_MS)
    return () => clearTimeout(timer)
  })
  $effect(() => {
    if (hasWaited && preview.value?.member) void untrack(onjoined)
  })

  const action = new Action(explainForClub)
  const dropInvitation = () => api('DELETE /api/clubs/:code/invitation', { code })

  const withdraw = () =>
    action.run(dropInvitation, () => {
      hasWaited = false
      preview.restart()
    })

  function decline() {
    const { route } = router
    return action.run(dropInvitation, () => router.route === route && router.go(''))
  }
</script>

{#if preview.failed && !isWorthResending(preview.failed)}
  <div class="words stack">
    <h2>{clubWords.join.closed}</h2>
    <p>
      {preview.failed === 'not_member' ? clubWords.join.closedWhy : explainForClub(preview.failed)}
    </p>
    <a class="link" href="me/link">{clubWords.join.myDevices}</a>
  </div>
{:else if preview.value && claim}
  <div class="words stack">
    <h2 translate="no"><bdi>{preview.value.name}</bdi></h2>
    <p role="status">{clubWords.claim.waiting(isolate(claim.name))}</p>
    <p class="number">{claim.number}</p>
    <p class="note">{clubWords.claim.orLink}</p>
    <a class="link" href="me/link">{clubWords.join.myDevices}</a>
  </div>
  <SendButton onclick={withdraw}>{clubWords.claim.withdraw}</SendButton>
{:else if preview.value}
  {const { name, members, member, invited, byName } = $derived(preview.value)}
  <div class="words stack">
    <span class="picture"><Users /></span>
    <h2 translate="no"><bdi>{name}</bdi></h2>
    <p>{clubWords.join.invited}</p>
    <p class="note">{clubWords.join.members(members)}</p>
  </div>
  <p class="note">{clubWords.join.seen}</p>
  {#if hasWaited && !member}<p class="note fault" role="alert">{clubWords.claim.refused}</p>{/if}
  <JoinForm {code} {invite} {invited} {byName} {onjoined} onclaimed={preview.restart} />
  {#if invited.length > 0}<SendButton onclick={decline}>{clubWords.join.decline}</SendButton>{/if}
{:else}
  <RequestStatus request={preview} />
{/if}
<AboutLink apart />

<style>
  .words {
    margin-block: auto;
    padding-block: 1rem;
    text-align: center;
  }

  .picture {
    color: var(--accent);
    font-size: min(2.5rem, 16vw);
  }

  .number {
    color: var(--accent);
    font-size: min(3rem, 20vw);
    font-weight: 700;
    letter-spacing: 0.1em;
  }

  h2 {
    font-size: min(1.875rem, 10vw);
  }
</style>
