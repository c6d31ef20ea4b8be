<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import Form from '../../ui/Form.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import type { NewTable } from '../new-table.svelte.ts'

  const { newTable, action }: { newTable: NewTable; action: string } = $props()

  let password = $state('')
</script>

<Sheet title={action} onclose={newTable.giveUp}>
  <Form {action} onsubmit={() => newTable.proceed(password)}>
    <p class="note">{t.home.passwordWhy}</p>
    <label class="field">
      <span class="label">{t.home.password}</span>
      <input
        class="input"
        type="password"
        autocomplete="current-password"
        data-focus
        bind:value={password}
      />
    </label>
    {#if newTable.failed}<RequestStatus request={newTable} />{/if}
  </Form>
</Sheet>
