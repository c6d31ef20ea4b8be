<script lang="ts" module>
  /** Nobody who joins a table waits for the board. It is fetched while they read the first page. */
  export const loadPlay = () => import('./play/Play.svelte')
</script>

<script lang="ts">
  import { isOwnTurn } from '@tenk/client'
  import type { GameView } from '@tenk/protocol'
  import { untrack, type Snippet } from 'svelte'
  import { isTyping } from '../../board/keys.ts'
  import { forgetTable, rememberTable } from '../../device/memory.ts'
  import { router } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { settleIn } from '../../session/arrival.ts'
  import type { Session } from '../../session/session.svelte.ts'
  import Connecting from '../../ui/Connecting.svelte'
  import Lazy from '../../ui/Lazy.svelte'
  import { sheets } from '../../ui/sheets.svelte.ts'
  import Lobby from './lobby/Lobby.svelte'
  import Notices from './notices/Notices.svelte'
  import RoomHeader from './RoomHeader.svelte'

  interface Props {
    session: Session
    // A game that no server runs brings its own name and ending.
    place?: string
    over?: Snippet<[GameView]>
  }
  const { session, place, over }: Props = $props()

  const code = $derived(session.room.code)

  const belongs = $derived(session.belongs && session.shows.onHomePage)
  const frame = $derived(session.playback.frame)
  /** The title must not tell of a bust before its dice have landed. */
  const hasDice = $derived(
    session.playback.phase === 'tumble' && frame?.game.last
      ? session.player(frame.game, frame.game.last.player)?.own
      : isOwnTurn(session.state),
  )
  const loadOver = () => import('./over/Over.svelte')

  const loadNightLobby = () => import('./night/NightLobby.svelte')
  const loadPairLobby = () => import('../../pairing/PairLobby.svelte')
  const loadSheets = () => import('./Sheets.svelte')

  /** The lobby does not flash by on the way to a game against the computer. */
  let settling = $state(true)
  void untrack(() => settleIn(session)).then(() => (settling = false))

  $effect(() => (belongs ? rememberTable({ code, device: session.device }) : forgetTable(code)))
  $effect(() => {
    sheets.banner = banner
    return () => (sheets.banner = undefined)
  })

  // A daily game has a page of its own for its result, which takes the table's place.
  const dayPlayed = $derived(session.playback.finished && session.room.daily?.date)
  $effect(() => {
    if (dayPlayed) untrack(() => router.replace(`daily/${dayPlayed}`))
  })

  function onkeydown(event: KeyboardEvent) {
    // It would replace a sheet that is open, with whatever was entered there.
    if (event.key === '?' && !isTyping(event) && !session.sheet) session.open('keys')
  }
</script>

{#snippet banner()}<Notices {session} inSheet />{/snippet}

<svelte:window {onkeydown} />
<svelte:head>
  <title
    >{hasDice ? `🎲 ${t.table.yourTurn}` : (place ?? session.room.name ?? code)} · {t.app
      .name}</title
  >
</svelte:head>

<div class="screen stack">
  <RoomHeader {session} {place} />
  {#if !frame || session.inLobby}
    {#if settling}
      <Connecting retry={() => session.connection.wake()} />
    {:else if session.room.night}
      <Lazy load={loadNightLobby} props={{ session }} />
    {:else if session.room.pair}
      <Lazy load={loadPairLobby} props={{ session }} />
    {:else}
      <Lobby {session} />
    {/if}
  {:else if !session.playback.finished}
    <Lazy load={loadPlay} props={{ session, frame }} />
  {:else if over}
    {@render over(frame.game)}
  {:else if !session.room.daily}
    <Lazy load={loadOver} props={{ session, game: frame.game }} />
  {/if}
  {#if session.sheet}
    <Lazy load={loadSheets} props={{ session }} onclose={session.close} />
  {/if}
</div>
