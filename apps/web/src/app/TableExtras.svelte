<!-- @component
What an open table does besides the game: news of seats, chat, reactions and the wake lock. Its words
are those of the sheets, so it loads after the first page.
-->
<script lang="ts">
  import { isOwnTurn } from '@tenk/client'
  import { onDestroy, onMount, untrack } from 'svelte'
  import { isTyping } from '../board/keys.ts'
  import NextRound from '../clubs/NextRound.svelte'
  import { noteVisit } from '../clubs/night-tables.ts'
  import { router } from '../device/router.svelte.ts'
  import { wakeLock } from '../device/wake-lock.ts'
  import AtTable from '../pairing/AtTable.svelte'
  import Floaters from '../panels/Floaters.svelte'
  import Remark from '../panels/Remark.svelte'
  import { me } from '../people/profile.svelte.ts'
  import OtherTurn from '../screens/table/night/OtherTurn.svelte'
  import { followTable, noteSeen } from '../session/follow-room.ts'
  import { updateLooks } from '../session/looks.ts'
  import { claimOfferedSeat } from '../session/offered-seat.ts'
  import { unseat } from '../session/seat-actions.ts'
  import type { Session } from '../session/session.svelte.ts'
  import { asked } from '../ui/question.svelte.ts'
  import BackToGame from './BackToGame.svelte'

  interface Props {
    session: Session
    tv: boolean
    /** Another page is shown in the table's place. */
    aside: boolean
  }
  const { session, tv, aside }: Props = $props()

  let away = true
  function notePresence() {
    const wasAway = away
    away = document.hidden || aside || session.state.status !== 'online'
    if (!away) noteSeen(session, wasAway)
  }
  $effect(() => {
    void [aside, session.missedSince]
    untrack(notePresence)
  })
  onMount(() => followTable(session, notePresence))

  /** Backspace quits, as in TenK. */
  function onkeydown(event: KeyboardEvent) {
    const { playback, inLobby, sheet, own } = session
    const game = inLobby || playback.finished ? undefined : playback.frame?.game
    if (event.key !== 'Backspace' || !game || aside || sheet || asked.question || isTyping(event))
      return
    const mover = session.player(game, game.turn)
    const quitter = mover?.own ? mover : own[0]
    event.preventDefault()
    if (quitter && !event.repeat) void unseat(session, quitter)
  }

  $effect(() => {
    const { hash } = router
    if (!tv) untrack(() => void claimOfferedSeat(session, hash))
  })

  $effect(() => {
    if (me.profile) untrack(() => updateLooks(session))
  })

  // Someone who only watched, and is dealt in later, must still be led here.
  const nightSeat = $derived(session.room.night && !tv && session.own[0] && session.room.code)
  $effect(() => {
    if (nightSeat) noteVisit(nightSeat)
  })

  const awake = $derived(tv || (session.playing && (!session.slow || isOwnTurn(session.state))))
  $effect(() => wakeLock.want(awake))
  onDestroy(() => wakeLock.want(false))

  function onvisibilitychange() {
    wakeLock.renew()
    notePresence()
  }
</script>

<svelte:window {onkeydown} />
<svelte:document {onvisibilitychange} onclick={wakeLock.onTap} onkeydown={wakeLock.onTap} />

{#if !tv}<AtTable {session} />{/if}
{#if session.shows.remark}<Remark {session} />{/if}
{#if session.room.night && !tv}
  <OtherTurn club={session.room.night.club} here={session.room.code} />
{/if}
{#if session.room.night && !tv && (session.room.phase === 'over' || session.own.length === 0)}
  <NextRound club={session.room.night.club} />
{/if}
{#if !aside}
  <Floaters {session} />
{:else if session.playing}
  <BackToGame {session} />
{/if}
