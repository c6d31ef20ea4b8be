<!-- @component Tells what becomes of the seats. It loads on demand, and catches up when it has. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { catchUpWithRoom, followRoom } from '../session/follow-room.ts'
  import { followStandIns } from '../session/follow-stand-ins.ts'
  import type { Session } from '../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  onMount(() => {
    let before = session.state
    catchUpWithRoom(session)
    if (before.game) followStandIns(session, before.game, before.game)

    // The page subscribed first, so the session is current by now.
    return session.connection.subscribe(() => {
      const { room, game } = session.state
      if (room !== before.room) followRoom(session, before.room)
      if (game && game.step !== before.game?.step) followStandIns(session, game, before.game)
      before = session.state
    })
  })
</script>
