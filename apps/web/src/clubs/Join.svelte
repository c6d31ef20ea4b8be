<!-- @component What someone outside a club sees: its invitation, or why there is none. -->
<script lang="ts">
  import { isWorthResending, type ClubPreview } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { api } from '../device/api.ts'
  import { settings } from '../device/settings.svelte.ts'
  import { c, explainForClub } from '../i18n/clubs.ts'
  import { Request } from '../ui/request.svelte.ts'
  import RequestStatus from '../ui/RequestStatus.svelte'
  import SendButton from '../ui/SendButton.svelte'
  import { ask } from './ask.ts'
  import { goHomeAfter } from './go-home.ts'
  import JoinForm from './JoinForm.svelte'

  interface Props {
    code: string
    invite?: string
    onjoined: () => unknown
  }
  const { code, invite, onjoined }: Props = $props()

  const preview = new Request(
    (signal) => api<ClubPreview>('POST', `clubs/${code}/preview`, { invite }, signal),
    { key: () => invite },
  )

  // The cookie may bring back a player whom a table has invited. The form stays meanwhile.
  let player = settings.player.value
  $effect(() => {
    if (player === settings.player.value) return
    player = settings.player.value
    untrack(preview.retry)
  })

  const decline = () => goHomeAfter(ask('DELETE', `clubs/${code}/invitation`))
</script>

{#if preview.value}
  {const { name, members, invited } = $derived(preview.value)}
  <div class="words stack">
    <span class="emoji" aria-hidden="true">🏠</span>
    <h1 translate="no"><bdi>{name}</bdi></h1>
    <p>{c.join.invited}</p>
    <p class="note">{c.join.members(members)}</p>
  </div>
  <p class="note">{c.join.seen}</p>
  <JoinForm {code} {invite} {invited} {onjoined} />
  {#if invited.length > 0}<SendButton onclick={decline}>{c.join.decline}</SendButton>{/if}
{:else if preview.failed && !isWorthResending(preview.failed)}
  <div class="words stack">
    <h1>{c.join.closed}</h1>
    <p>{preview.failed === 'not_member' ? c.join.closedWhy : explainForClub(preview.failed)}</p>
    <a class="link" href="me/link">{c.join.myDevices}</a>
  </div>
{:else}
  <h1 class="unseen">{c.page.club}</h1>
  <RequestStatus request={preview} />
{/if}

<style>
  .words {
    margin-block: auto;
    text-align: center;
  }

  .emoji {
    font-size: min(3rem, 20vw);
  }

  h1 {
    font-size: min(1.875rem, 10vw);
  }
</style>
