<!-- @component The sheets that may stand between the home page and a table. -->
<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte'
  import { newTable } from '../../session/new-table.svelte.ts'

  let { enteringCode = $bindable() }: { enteringCode: boolean } = $props()
</script>

{#if enteringCode}
  <Lazy
    load={() => import('./CodeSheet.svelte')}
    props={{ onclose: () => (enteringCode = false) }}
  />
{:else if newTable.needsPassword}
  <Lazy load={() => import('./PasswordSheet.svelte')} props={{}} />
{/if}
