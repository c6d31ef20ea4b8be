<!-- @component Completes a log with the moves that this page was not pushed, whenever it lacks some. -->
<script lang="ts">
  import { withEarlier, type MoveLog } from './move-log.ts'
  import RecordedMoves from './RecordedMoves.svelte'

  const { followed }: { followed: { log: MoveLog | null } } = $props()

  const { log } = $derived(followed)
</script>

{#if log && !log.complete}
  {#key `${log.gameId} ${log.moves[0]?.step}`}
    <RecordedMoves
      gameId={log.gameId}
      onfetched={(recorded) => (followed.log &&= withEarlier(followed.log, recorded))}
    />
  {/key}
{/if}
