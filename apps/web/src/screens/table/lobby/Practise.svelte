<!-- @component A guest's practice turn. It goes with the lobby, so the game never waits for it. -->
<script lang="ts">
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { TableRules } from '../../../rules/table-rules.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Lazy from '../../../ui/Lazy.svelte'

  const { session }: { session: Session } = $props()

  /** The rules as it was opened, since the host may change them in the middle of a turn. */
  let practised = $state.raw<TableRules>()
  const onclose = () => (practised = undefined)
  const load = () => import('../../../teaching/Practice.svelte')
</script>

<button class="button primary big" onclick={() => (practised = session.room)}>
  {sheetWords.lobby.practise}
  <small>{sheetWords.lobby.meanwhile}</small>
</button>
{#if practised}<Lazy
    {load}
    props={{ rules: practised.rules, preset: practised.preset, onclose }}
    {onclose}
  />{/if}
