<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import Form from '../../ui/Form.svelte'
  import PasswordField from '../../ui/PasswordField.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import type { NewTable } from '../new-table.svelte.ts'

  const { newTable, action }: { newTable: NewTable; action: string } = $props()

  let password = $state('')
</script>

<Sheet title={action} onclose={newTable.giveUp}>
  <Form {action} onsubmit={() => newTable.proceed(password)}>
    <PasswordField why={t.home.passwordWhy} bind:value={password} />
    {#if newTable.failed}<RequestStatus request={newTable} />{/if}
  </Form>
</Sheet>
