<script lang="ts">
  import { meWords } from './words/index.ts'
  import Claim from './Claim.svelte'
  import Frame from './Frame.svelte'
  import Overview from './Overview.svelte'
  import Privacy from './Privacy.svelte'
  import Recover from './Recover.svelte'

  const { path }: { path: string[] } = $props()
</script>

{#if path[0] === 'link'}
  <Claim />
{:else if path[0] === 'recover'}
  <Recover />
{:else if path[0] === 'privacy'}
  <Privacy />
{:else if path[0] === 'erased'}
  <Frame title={meWords.privacy.erased} lead={meWords.privacy.erasedWhy} />
{:else}
  <Overview recoveryFirst={path[0] === 'recovery'} />
{/if}
