<!-- @component `c` lists the player's clubs, `c/CODE` is a club, and `c/new` makes one. -->
<script lang="ts">
  import ClubPage from './ClubPage.svelte'
  import ClubsPage from './ClubsPage.svelte'
  import MakePage from './MakePage.svelte'

  const { path }: { path: string[] } = $props()

  const [code, ...within] = $derived(path)
</script>

{#if code === undefined}
  <ClubsPage />
{:else if code === 'new'}
  <MakePage />
{:else}
  <ClubPage code={code.replace(/\W/g, '').toUpperCase()} {within} />
{/if}
