<script lang="ts">
  import { meWords } from '../../people/words/index.ts'
  import Page from '../../ui/Page.svelte'
  import Claim from './Claim.svelte'
  import Privacy from './Privacy.svelte'
  import Settings from './Settings.svelte'
  import You from './You.svelte'

  const { path }: { path: string[] } = $props()
  const [page] = $derived(path)
</script>

{#if page === 'link' || page === 'recover'}
  <Claim recovering={page === 'recover'} />
{:else if page === 'privacy'}
  <Privacy />
{:else if page === 'erased'}
  <Page title={meWords.privacy.erased} note={meWords.privacy.erasedWhy} />
{:else if page === 'settings' || page === 'continue' || page === 'recovery'}
  <Settings opens={page} />
{:else}
  <You />
{/if}
