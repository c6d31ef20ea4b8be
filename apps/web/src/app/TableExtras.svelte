<!-- @component
What an open table does besides the game: news of seats, chat, reactions and the wake lock. It loads
on demand, and catches up when it has.
-->
<script lang="ts">
  import { isOwnTurn } from '@tenk/client'
  import { onDestroy, onMount, untrack } from 'svelte'
  import NextRound from '../clubs/NextRound.svelte'
  import { noteVisit } from '../clubs/night-tables.ts'
  import { router } from '../device/router.svelte.ts'
  import { wakeLock } from '../device/wake-lock.ts'
  import Floaters from '../panels/Floaters.svelte'
  import Remark from '../panels/Remark.svelte'
  import { me } from '../people/profile.svelte.ts'
  import OtherTurn from '../screens/table/night/OtherTurn.svelte'
  import { absenceFrom } from '../session/absence.svelte.ts'
  import { hear, report } from '../session/chat.ts'
  import { catchUpWithRoom, followRoom } from '../session/follow-room.ts'
  import { followStandIns } from '../session/follow-stand-ins.ts'
  import { updateLooks } from '../session/looks.ts'
  import { claimOfferedSeat } from '../session/offered-seat.ts'
  import type { Session } from '../session/session.svelte.ts'
  import type { Talk } from '../session/talk.svelte.ts'
  import BackToGame from './BackToGame.svelte'

  interface Props {
    session: Session
    talk: Talk
    tv: boolean
    /** Another page is shown in the table's place. */
    aside: boolean
  }
  const { session, talk, tv, aside }: Props = $props()

  const absence = untrack(() => absenceFrom(session))
  $effect(() => {
    const covered = aside
    untrack(() => absence.cover(covered))
  })

  onMount(() => {
    let before = session.state
    catchUpWithRoom(session)
    hear(session, talk, session.first.chat)
    if (before.game) {
      report(session, talk, before.game)
      followStandIns(session, before.game, before.game)
    }

    // The page subscribed first, so the session is current by now.
    return session.connection.subscribe(() => {
      const { room, game } = session.state
      absence.update()
      hear(session, talk, before.chat)
      if (room !== before.room) followRoom(session, before.room)
      if (game && game.step !== before.game?.step) {
        report(session, talk, game)
        followStandIns(session, game, before.game)
      }
      before = session.state
    })
  })

  $effect(() => {
    const { hash } = router
    if (!tv) untrack(() => void claimOfferedSeat(session, hash))
  })

  $effect(() => {
    const { profile } = me
    if (profile) untrack(() => updateLooks(session, profile))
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
    absence.update()
  }
</script>

<svelte:document {onvisibilitychange} onclick={wakeLock.onTap} onkeydown={wakeLock.onTap} />

{#if session.slow || session.room.daily}<Remark {session} />{/if}
{#if session.room.night && !tv}
  <OtherTurn club={session.room.night.club} here={session.room.code} />
{/if}
{#if session.room.night && !tv && (session.room.phase === 'over' || session.own.length === 0)}
  <NextRound club={session.room.night.club} />
{/if}
{#if !aside}
  <Floaters {session} {talk} />
{:else if session.playing}
  <BackToGame {session} />
{/if}
