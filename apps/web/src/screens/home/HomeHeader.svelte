<!-- @component Who is playing here, and a way to the languages that needs no reading. -->
<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages'
  import { settings } from '../../device/settings.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { me } from '../../people/profile.svelte.ts'
  import { shownSelf } from '../../people/who.svelte.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import { whenDrawn } from '../../ui/drawn.ts'
  import LanguageSelect from '../../ui/LanguageSelect.svelte'
  import Lazy from '../../ui/Lazy.svelte'
  import Name from '../../ui/Name.svelte'

  const { titled }: { titled: boolean } = $props()

  const who = $derived((settings.name.value || me.person) && shownSelf())
  let asking = $state(false)
  const onclose = () => (asking = false)

  // A browser is slow to name its first language, so that waits until the page is drawn.
  let drawn = $state(false)
  void whenDrawn().then(() => (drawn = true))
</script>

<header class="row">
  {#if titled}<h1>
      <span class="brand">{t.app.name}</span><span class="place">{t.map.play}</span>
    </h1>{/if}
  {#if who}
    <button class="button small" aria-haspopup="dialog" onclick={() => (asking = true)}>
      <span class="unseen">{t.who.playing}</span>
      <Avatar {who} /><Name {who} />
    </button>
  {/if}
  <div>
    <Languages />
    {#if drawn}<LanguageSelect />{/if}
  </div>
</header>
{#if asking}
  <Lazy
    load={() => import('../../people/NameSheet.svelte')}
    props={{ action: t.who.done, ondone: onclose, onclose }}
    {onclose}
  />
{/if}

<style>
  header {
    grid-column: 1 / -1;
    justify-content: end;
    gap: 0.25rem;
    min-width: 0;
  }

  header:has(h1) {
    margin-bottom: 0.375rem;
  }

  h1 {
    flex: 1 0 auto;
    margin-inline: 0.25rem;
    color: var(--accent);
    font-size: min(1.5rem, 8vw);
    font-weight: 850;
    letter-spacing: -0.03em;
  }

  .place {
    display: none;
  }

  /* There the map has the game's name. */
  @media (min-width: 50em) {
    .brand {
      display: none;
    }

    .place {
      display: inline;
      color: var(--text);
      font-size: 1.75rem;
    }
  }

  button {
    flex: 0 1 auto;
    min-width: 0;
    padding-left: 0.3125rem;
    border-radius: 2rem;
  }

  div {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: 44px;
    height: 40px;
    border-radius: 0.75rem;
    color: var(--muted);
    font-size: 18px;
  }

  div :global(select) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    min-height: 0;
    opacity: 0;
    cursor: pointer;
  }

  div:focus-within {
    outline: 2px solid var(--accent);
  }
</style>
