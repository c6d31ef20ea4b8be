<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import type { NewTable } from '../../session/new-table.svelte.ts'
  import Form from '../../ui/Form.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Sheet from '../../ui/Sheet.svelte'

  const { newTable }: { newTable: NewTable } = $props()

  let password = $state('')
</script>

<Sheet title={t.home.start} onclose={newTable.giveUp}>
  <Form action={t.home.start} onsubmit={() => newTable.start(newTable.company, password)}>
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
