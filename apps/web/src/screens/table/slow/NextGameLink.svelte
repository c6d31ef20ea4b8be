<!-- @component After a slow game's last turn: the way to another game that waits, if there is one. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Row from '../../../ui/Row.svelte'
  import { nextGame, requestOwnTables } from './next-game.ts'

  const { session }: { session: Session } = $props()

  const me = requestOwnTables()
  const next = $derived(nextGame(me.value, session.room.code))
</script>

{#if next}
  <Row href="r/{next.code}" icon={Dices} title={sheetWords.slow.nextAt(next.name ?? next.code)} />
{/if}
