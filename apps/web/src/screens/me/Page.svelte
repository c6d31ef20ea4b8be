<script lang="ts">
  import { meWords } from '../../people/words/index.ts'
  import Claim from './Claim.svelte'
  import Frame from './Frame.svelte'
  import Overview from './Overview.svelte'
  import Privacy from './Privacy.svelte'

  const { path }: { path: string[] } = $props()
</script>

{#if path[0] === 'link' || path[0] === 'recover'}
  <Claim recovering={path[0] === 'recover'} />
{:else if path[0] === 'privacy'}
  <Privacy />
{:else if path[0] === 'erased'}
  <Frame title={meWords.privacy.erased} lead={meWords.privacy.erasedWhy} />
{:else}
  <Overview opens={path[0]} />
{/if}
