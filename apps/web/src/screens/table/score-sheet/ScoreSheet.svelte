<script lang="ts">
  import { s } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'
  import ScoreTable from './ScoreTable.svelte'

  const { session }: { session: Session } = $props()

  const game = $derived(session.state.game)
</script>

<Sheet title={s.menu.sheet} onclose={session.close}>
  {#if game}<ScoreTable {session} {game} />{:else}<p>{s.scoreSheet.noTurns}</p>{/if}
</Sheet>
