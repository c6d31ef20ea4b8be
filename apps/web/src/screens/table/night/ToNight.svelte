<!-- @component The way back to the club night. It leads there by itself whoever has finished here. -->
<script lang="ts">
  import { RESULT_SECONDS } from '../../../clubs/night-tables.ts'
  import { router } from '../../../device/router.svelte.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session, club }: { session: Session; club: string } = $props()

  let left = $state(RESULT_SECONDS)
  let stays = $state(false)
  const hadSeat = $derived(session.players.some(({ device }) => device === session.device))
  const finished = $derived(hadSeat && (session.room.phase === 'over' || !session.own[0]))
  const counts = $derived(finished && !stays && !session.sheet)

  $effect(() => {
    if (!counts) return undefined
    left = RESULT_SECONDS
    const timer = setInterval(() => --left === 0 && router.go(`night/${club}`), 1000)
    return () => clearInterval(timer)
  })
</script>

<div class="split">
  {#if counts}
    <button class="button big stay" onclick={() => (stays = true)}>{sheetWords.night.stay}</button>
  {/if}
  <a class="button primary big" href="night/{club}">
    {sheetWords.night.onward}
    {#if counts}<small>{sheetWords.night.inSeconds(left)}</small>{/if}
  </a>
</div>

<style>
  a {
    flex-grow: 2;
  }

  .button.stay {
    --edge: var(--line);
    font-size: 0.9375rem;
  }
</style>
