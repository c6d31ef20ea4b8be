<!-- @component What happened at a slow table while this player was away, or else the offer of alerts. -->
<script lang="ts">
  import { seatToMove } from '@tenk/client'
  import AlertOffer from '../../../alerts/AlertOffer.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import Happenings from './Happenings.svelte'

  interface Props {
    session: Session
    /** It lies over the dice, and leaves their heading and Roll free. */
    onFelt?: boolean
  }
  const { session, onFelt = false }: Props = $props()

  const since = $derived(session.missedSince)
  const { game } = $derived(session.state)
  /** Someone else has the dice, and may keep them for hours. */
  const waits = $derived.by(() => {
    const mover = session.seat(seatToMove(session.state)?.id)
    return session.own.length > 0 && mover && !mover.own && !mover.bot
  })
</script>

{#if since && game}
  <Happenings {session} {game} {onFelt} {since} onclose={() => (session.missedSince = null)} />
{:else if onFelt && waits && !session.playback.showsEndedTurn}
  <div><AlertOffer /></div>
{/if}

<style>
  /* It lies at the foot of the felt, and leaves the heading and the last turn in view. */
  div {
    position: absolute;
    inset: auto 0.5rem 0.5rem;
    z-index: 2;
  }

  :global(.scrolling) div {
    position: static;
  }
</style>
