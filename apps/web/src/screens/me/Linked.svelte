<!-- @component Says that this device has become a player, and which. -->
<script lang="ts">
  import { meWords } from './words/index.ts'
  import { me } from '../../people/profile.svelte.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import Name from '../../ui/Name.svelte'
  import { shownNames } from '../../ui/shown-name.ts'
  import Frame from './Frame.svelte'

  const [who] = $derived(shownNames(me.profile?.name ? [me.profile] : []))
</script>

<Frame title={meWords.link.done} lead={meWords.link.doneWhy}>
  {#if who}<p class="panel row"><Avatar {who} /><Name {who} /></p>{/if}
  <a class="button primary big" href="./">{meWords.link.go}</a>
</Frame>

<style>
  p {
    justify-content: center;
    font-size: 1.25rem;
  }

  a {
    margin-top: auto;
  }
</style>
