<!-- @component What may stand between a tap and a new table: a name, a password, or a failure. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import Lazy from '../../ui/Lazy.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import type { NewTable } from '../new-table.svelte.ts'

  const { newTable }: { newTable: NewTable } = $props()

  const onclose = () => newTable.giveUp()
  const action = $derived(newTable.challenge ? t.home.computer : t.home.start)
</script>

{#if newTable.asks === 'name'}
  <Lazy
    load={() => import('../../people/NameSheet.svelte')}
    props={{ action, ondone: () => newTable.proceed(), onclose }}
    {onclose}
  />
{:else if newTable.asks === 'password'}
  <Lazy load={() => import('./PasswordSheet.svelte')} props={{ newTable, action }} {onclose} />
{:else if newTable.failed}
  <RequestStatus request={newTable} />
{/if}
