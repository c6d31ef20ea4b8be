<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import Form from '../../ui/Form.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { newTable } from '../../session/new-table.svelte.ts'

  let password = $state('')
  const company = $derived(newTable.needsPassword)
</script>

{#if company}
  <Sheet title={t.home.start} onclose={() => (newTable.needsPassword = null)}>
    <Form action={t.home.start} onsubmit={() => newTable.open(company, password)}>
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
    </Form>
  </Sheet>
{/if}
