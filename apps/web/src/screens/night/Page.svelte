<!-- @component A club's night at `night/CODE`, and its TV view at `night/CODE/tv`. -->
<script lang="ts">
  import MemberPage from './MemberPage.svelte'
  import NightTv from './NightTv.svelte'

  const { path }: { path: string[] } = $props()

  const code = $derived(encodeURIComponent((path[0] ?? '-').toUpperCase()))
</script>

{#if path[1] === 'tv'}<NightTv {code} />{:else}<MemberPage {code} />{/if}
