<!-- @component Says that the proxy in front of the game wants a new sign-in, and leads to it. -->
<script lang="ts">
  import { goToSignIn } from '../device/sign-in.svelte.ts'
  import { t } from '../i18n/index.ts'
</script>

<p class="row" role="alert">
  {t.app.signedOut}
  <button type="button" class="button small primary" onclick={goToSignIn}>{t.app.signIn}</button>
</p>

<style>
  p {
    flex-wrap: wrap;
    justify-content: center;
    text-align: center;
  }
</style>
