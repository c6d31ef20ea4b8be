<!-- @component The avatar of whoever is using this device, which leads to their page. -->
<script lang="ts">
  import { t } from '../i18n/index.ts'
  import Avatar from '../ui/Avatar.svelte'
  import { shownSelf } from './who.svelte.ts'

  const who = $derived(shownSelf())
</script>

<a href="me" aria-label={t.who.yourPage} title={t.who.yourPage}>
  {#if who}<Avatar {who} />{/if}
</a>

<style>
  a {
    display: block;
    flex: none;
    padding: 2px;
    border-radius: 50%;
    font-size: 1.3125rem;
    text-decoration: none;
  }
</style>
