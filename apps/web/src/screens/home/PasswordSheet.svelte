<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import Form from '../../ui/Form.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { opener } from '../../session/opener.svelte.ts'

  let password = $state('')
  const company = $derived(opener.needsPassword)
</script>

{#if company}
  <Sheet title={t.home.start} onclose={() => (opener.needsPassword = null)}>
    <Form action={t.home.start} onsubmit={() => opener.open(company, password)}>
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
