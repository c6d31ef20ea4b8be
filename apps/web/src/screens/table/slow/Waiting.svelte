<!-- @component Stands in for Roll and Bank while a slow game waits for someone else. -->
<script lang="ts">
  import { seatToMove } from '@tenk/client'
  import { api } from '../../../device/api.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { Request } from '../../../ui/request.svelte.ts'
  import RequestStatus from '../../../ui/RequestStatus.svelte'
  import { nextGame, requestOwnTables } from './next-game.ts'

  const { session }: { session: Session } = $props()

  const me = requestOwnTables()
  const next = $derived(nextGame(me.value, session.room.code))
  const mover = $derived(session.seat(seatToMove(session.state)?.id))
  const reach = new Request(
    (signal) => api('GET /api/rooms/:code/alerts', { code: session.room.code, signal }),
    { key: () => mover?.id, when: () => mover?.bot === null },
  )
  const nudged = $derived(
    mover && !mover.standIn && reach.value?.unreachable.includes(mover.id) ? mover : undefined,
  )
</script>

<svelte:document onvisibilitychange={() => document.hidden || me.retry()} />

<div class="split">
  {#if nudged}
    <button class="button big" onclick={() => session.open('nudge')}>
      {sheetWords.slow.nudge(nudged.name)}
    </button>
  {/if}
  {#if next}
    <a class="button primary big" href="r/{next.code}">
      {sheetWords.slow.next}
      <small class="clip">{sheetWords.slow.nextAt(next.name ?? next.code)}</small>
    </a>
  {:else if me.failed}
    <RequestStatus request={me} failed={sheetWords.slow.nextFailed} />
  {:else}
    <p class="idle">
      {session.room.resting ? sheetWords.slow.restingWhy : sheetWords.slow.mayLeave}
    </p>
  {/if}
</div>

<style>
  /* As high as the buttons that it replaces, so that the felt keeps its size. */
  .split {
    flex-wrap: nowrap;
    min-height: var(--actions-height, 4.375rem);
  }

  .split > * {
    min-width: 0;
    min-height: 0;
    font-size: min(0.9375rem, 0.5rem + 2vw);
    overflow-wrap: anywhere;
  }

  .split > button {
    --edge: var(--line);
  }

  .split > a {
    font-size: min(1.1875rem, 0.5rem + 2.6vw);
  }

  .split small {
    max-width: 100%;
    font-size: min(0.8125rem, 0.4375rem + 1.6vw);
  }
</style>
