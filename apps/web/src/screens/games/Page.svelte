<!-- @component One person's games. -->
<script lang="ts">
  import { router } from '../../device/router.svelte.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import { me } from '../../people/profile.svelte.ts'
  import GameList from '../../results/GameList.svelte'
  import { reviewWords } from '../../results/words/index.ts'
  import Page from '../../ui/Page.svelte'

  const { path }: { path: string[] } = $props()

  // A bookmark may still lead here.
  $effect(() => {
    if (path[0] === 'figures') router.replace('me')
  })
</script>

<Page title={reviewWords.page.yourGames} back="me" wide>
  <PersonSwitch />
  <!-- The cookie may bring the player back after the first answer. -->
  {#key `${settings.player.value} ${me.only}`}<GameList />{/key}
</Page>
