<!-- @component The player's avatar, which leads to their page. -->
<script lang="ts">
  import { settings } from '../device/settings.svelte.ts'
  import { peopleWords } from './words/index.ts'
  import Avatar from '../ui/Avatar.svelte'
  import { shownNames } from '../ui/shown-name.ts'
  import { me } from './profile.svelte.ts'

  const [who] = $derived(
    shownNames([{ name: settings.name.value.trim() || '?', look: me.profile?.look }]),
  )
</script>

<a href="me" aria-label={peopleWords.yourPage} title={peopleWords.yourPage}>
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
