<!-- @component The winner and the final scores. -->
<script lang="ts">
  import type { GameView } from '@tenk/protocol'
  import Standings from '../../panels/Standings.svelte'
  import Winner from '../../panels/Winner.svelte'
  import { requestRecord } from '../../results/requests.ts'
  import type { Session } from '../../session/session.svelte.ts'

  const { session, game }: { session: Session; game: GameView } = $props()

  const id = $derived(game.id)
  const record = requestRecord(() => id)
</script>

<div class="stack result">
  <Winner {session} {game} record={record.value} />
  <div class={{ crowd: game.seats.length > 6 }}>
    <Standings {session} {game} record={record.value} />
  </div>
</div>

<style>
  .result {
    justify-content: center;
    width: min(100%, 32rem);
    margin: 0 auto;
    font-size: 1.3rem;
  }

  .crowd {
    font-size: 0.88rem;
  }
</style>
