<!-- @component What making a club asks for beyond a tap: the server's password, if it has one. -->
<script lang="ts">
  import { clubWords, explainForClub } from './words/index.ts'
  import { t } from '../i18n/index.ts'
  import type { NewClub } from './new-club.svelte.ts'

  let { newClub, password = $bindable() }: { newClub: NewClub; password: string } = $props()
</script>

{#if newClub.needsPassword}
  <p class="note">{clubWords.make.passwordWhy}</p>
  <label class="field">
    <span class="label">{t.home.password}</span>
    <input
      class="input"
      type="password"
      autocomplete="current-password"
      data-focus
      bind:value={password}
      {@attach (input) => input.focus()}
    />
  </label>
{/if}
{#if newClub.failed}<p class="note fault" role="alert">{explainForClub(newClub.failed)}</p>{/if}
