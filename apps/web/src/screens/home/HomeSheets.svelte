<!-- @component The sheets that may stand between the home page and a table. -->
<script lang="ts">
  import { rulesHashIn } from '../../device/route.ts'
  import { router } from '../../device/router.svelte.ts'
  import type { NewTable } from '../../session/new-table.svelte.ts'
  import NewTableSheets from '../../session/new-table/NewTableSheets.svelte'
  import Lazy from '../../ui/Lazy.svelte'

  let { newTable, enteringCode = $bindable() }: { newTable: NewTable; enteringCode: boolean } =
    $props()

  const onclose = () => (enteringCode = false)
</script>

{#if enteringCode}
  <Lazy load={() => import('./CodeSheet.svelte')} props={{ onclose }} {onclose} />
{:else if rulesHashIn(router.hash)}
  <Lazy
    load={() => import('./SharedRules.svelte')}
    props={{ newTable }}
    onclose={() => router.dropHash()}
  />
{:else}
  <NewTableSheets {newTable} />
{/if}
