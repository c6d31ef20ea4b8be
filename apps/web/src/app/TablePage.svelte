<!-- @component Holds the connection to a room for as long as its page is open. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import { forgetTable } from '../device/memory.ts'
  import { signIn } from '../device/sign-in.svelte.ts'
  import { t } from '../i18n/index.ts'
  import Room from '../screens/table/Room.svelte'
  import { followGame, reloadWhenIdle } from '../session/follow.ts'
  import { lineTo } from '../session/new-table/line.ts'
  import { isPlanned } from '../session/new-table.svelte.ts'
  import { isAdmitted, Session } from '../session/session.svelte.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import Connecting from '../ui/Connecting.svelte'
  import Header from '../ui/Header.svelte'
  import Lazy from '../ui/Lazy.svelte'

  const props: { code: string; tv: boolean; aside: boolean } = $props()
  const { code, tv } = untrack(() => ({ ...props }))

  /** How long a move or a message may take to arrive after its page is left. */
  const SEND_MS = 30_000

  const line = lineTo(code, tv)
  const { connection } = line
  line.onReaction = (reaction) => session?.talk.onReaction?.(reaction)

  let link = $state.raw(connection.state)
  let session = $state.raw<Session>()

  const unsubscribe = connection.subscribe((state) => {
    link = state
    if (state.refusal === 'room_not_found') forgetTable(code)
    if (!isAdmitted(state)) return
    session ??= new Session(connection, state)
    followGame(session, state)
  })

  async function leave() {
    // A new table's first seat is asked for again on return, and must not be taken twice.
    if (isPlanned(code)) return connection.close()
    if (!(await connection.closeWhenSent(SEND_MS))) announcer.show(t.room.notSent(code))
  }

  onDestroy(() => {
    unsubscribe()
    void leave()
    session?.playback.clear()
  })

  $effect(() => session && reloadWhenIdle(session))

  // Under a move clock, a turn may also begin unseen while the link is down.
  const isTimed = $derived(
    link.deadline !== null ||
      (session?.playing && !session.slow && session.room.clockSeconds !== null),
  )

  function wake() {
    if (!document.hidden) connection.wake()
  }

  const signalView = () =>
    connection.signal({ type: 'view', visible: !props.aside && !document.hidden })
  $effect(signalView)

  function onvisibilitychange() {
    signalView()
    wake()
  }

  const loadRefused = () => import('./Refused.svelte')
  const loadExtras = () => import('./TableExtras.svelte')
</script>

<svelte:window ononline={wake} />
<svelte:document {onvisibilitychange} />

{#if props.aside}
  <!-- The other page is the app's to show. -->
{:else if link.status === 'refused'}
  <Lazy load={loadRefused} props={{ refusal: link.refusal }} />
{:else if !session}
  <div class="screen stack">
    <Header />
    <Connecting refusal={link.refusal} retry={wake} />
  </div>
{:else}
  {#if tv}
    <Lazy load={() => import('../screens/tv/Tv.svelte')} props={{ session }} />
  {:else}
    <Room {session} />
  {/if}
  <div role="status">
    {#if link.status === 'connecting' && !signIn.isNeeded}
      <p class="offline">{isTimed ? t.app.clockRuns : t.room.reconnecting}</p>
    {/if}
  </div>
{/if}
{#if session}<Lazy load={loadExtras} props={{ session, tv, aside: props.aside }} quiet />{/if}

<style>
  .offline {
    position: fixed;
    inset: 0.5rem auto auto 0.5rem;
    z-index: 8;
    width: min(16rem, 47vw);
    min-height: 2.5rem;
    padding: 0.25rem;
    border-radius: 0.75rem;
    align-content: center;
    background: var(--brass);
    color: var(--ink);
    font-size: 0.75rem;
    font-weight: 700;
    text-align: center;
    pointer-events: none;
  }

  /* A blink of the link is not worth a word. */
  .offline {
    animation: late 700ms step-end;
  }
</style>
