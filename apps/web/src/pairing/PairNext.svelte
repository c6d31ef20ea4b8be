<!-- @component What follows a game with a stranger: a rematch if both want one, or someone else. -->
<script lang="ts">
  import UserX from '@lucide/svelte/icons/user-x'
  import Search from '@lucide/svelte/icons/search'
  import { api } from '../device/api.ts'
  import type { Session } from '../session/session.svelte.ts'
  import { Action } from '../ui/action.svelte.ts'
  import { confirm } from '../ui/question.svelte.ts'
  import SendButton from '../ui/SendButton.svelte'
  import { onlineWords as words } from './words/index.ts'

  const { session }: { session: Session } = $props()

  const other = $derived(session.players.find(({ device }) => device !== session.device))
  const name = $derived(other?.name ?? '')
  const asks = (seat?: { id: number }) => session.room.pair?.again.includes(seat?.id ?? 0)
  const otherIsHere = $derived(other?.present && !other.left)
  const mayRematch = $derived(session.own.length > 0 && otherIsHere)

  const avoiding = new Action()
  let avoided = $state(false)
  const news = $derived.by(() => {
    if (avoided) return words.over.avoided(name)
    if (!otherIsHere) return words.over.gone(name)
    return mayRematch && asks(other) ? words.over.wants(name) : ''
  })

  async function avoid() {
    if (!(await confirm(words.over.confirmAvoid(name)))) return
    const { code } = session.room
    avoided = await session.reports.intending(
      { kind: 'seatGone', seat: session.own[0]?.id ?? 0 },
      () => avoiding.run(() => api('PUT /api/pairing/avoided/:code', { code })),
    )
  }
</script>

<p role="status">{news}</p>
<div class="row">
  {#if mayRematch}<a class="button" href="online"><Search />{words.over.another}</a>{/if}
  {#if !avoided}
    <SendButton class="button" onclick={avoid}><UserX />{words.over.avoid}</SendButton>
  {/if}
</div>
{#if !mayRematch}
  <a class="button primary big" href="online">{words.over.another}</a>
{:else if asks(session.own[0])}
  <p class="idle" role="status">{words.over.asked(name)}</p>
{:else}
  <SendButton class="button primary big" onclick={() => session.send({ type: 'start' })}>
    {words.over.rematch}<small>{asks(other) ? words.over.startsNow : words.over.needsBoth}</small>
  </SendButton>
{/if}

<style>
  p:first-child {
    font-weight: 650;
    text-align: center;
  }

  /* It stays in the page, so that a screen reader hears what comes into it. */
  p:empty {
    position: absolute;
  }

  .row {
    flex-wrap: wrap;
    align-items: stretch;
    gap: 0.5rem;
  }

  .row > :global(*) {
    flex: 1 1 9rem;
    font-size: 0.8125rem;
  }
</style>
