<!-- @component Asks for the server's password, and says why. It takes the focus as it appears. -->
<script lang="ts">
  import { t } from '../i18n/index.ts'

  let { why, value = $bindable() }: { why: string; value: string } = $props()
</script>

<p class="note">{why}</p>
<label class="field">
  <span class="label">{t.home.password}</span>
  <input
    class="input"
    type="password"
    autocomplete="current-password"
    data-focus
    bind:value
    {@attach (input) => input.focus()}
  />
</label>
