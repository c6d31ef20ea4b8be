<!-- @component `c/CODE` is a club, and `c/new` makes one. -->
<script lang="ts">
  import ClubPage from './ClubPage.svelte'
  import MakePage from './MakePage.svelte'

  const { path }: { path: string[] } = $props()

  const [code = 'new'] = $derived(path)
</script>

{#if code === 'new'}<MakePage />{:else}<ClubPage
    code={code.replace(/\W/g, '').toUpperCase()}
  />{/if}
