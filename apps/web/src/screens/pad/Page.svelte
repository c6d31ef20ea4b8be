<!-- @component The pad at `pad`, the way in from a night at `pad/night/CLUB/TABLE`, and `pad/live`. -->
<script lang="ts">
  import FromNight from './FromNight.svelte'
  import Live from './Live.svelte'
  import OwnPad from './OwnPad.svelte'

  const { path }: { path: string[] } = $props()

  const [view, club = '-', table = '-'] = $derived(path.map((part) => part.toUpperCase()))
</script>

{#if view === 'LIVE'}<Live />
{:else if view === 'NIGHT'}<FromNight {club} {table} />
{:else}<OwnPad />{/if}
