<script lang="ts">
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'
  import ScoreTable from './ScoreTable.svelte'

  const { session }: { session: Session } = $props()

  const game = $derived(session.state.game)
</script>

<Sheet title={sheetWords.menu.sheet} onclose={session.close}>
  {#if game}<div class="stack"><ScoreTable {session} {game} /></div>{:else}<p>
      {sheetWords.scoreSheet.noTurns}
    </p>{/if}
</Sheet>

<style>
  /* With large text a sheet scrolls as a whole, but the names and totals must stay in view. */
  div {
    min-height: 0;
    max-height: calc(100vh - 6rem);
  }
</style>
