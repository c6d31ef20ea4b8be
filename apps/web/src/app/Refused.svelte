<!-- @component Says why a table has turned this device away, and what would help. -->
<script lang="ts">
  import type { RefusalCode } from '@tenk/protocol'
  import { api } from '../device/api.ts'
  import { keyIn } from '../device/route.ts'
  import { router } from '../device/router.svelte.ts'
  import { settings } from '../device/settings.svelte.ts'
  import { canRemember } from '../device/storage.ts'
  import { t } from '../i18n/index.ts'
  import { sheetWords } from '../i18n/sheets.ts'
  import Hero from '../screens/home/Hero.svelte'
  import Missing from '../screens/home/Missing.svelte'
  import Header from '../ui/Header.svelte'
  import { Request } from '../ui/request.svelte.ts'

  const { refusal }: { refusal: RefusalCode | null } = $props()

  const isPrivate = $derived(refusal === 'room_private')
  const title = $derived(isPrivate ? sheetWords.refused.private : sheetWords.refused.putOut)
  const isTv = $derived(router.route.page === 'tv')
  const why = $derived(
    sheetWords.refused[isTv ? 'tvWhy' : keyIn(location.hash) ? 'oldLink' : 'privateWhy'],
  )
  const tryAgain = () => location.reload()

  // The cookie may bring back a player who has a seat here. A TV has no token, and a browser
  // without storage gets a new one each time, so a reload would not help those.
  const code = $derived(router.route.page === 'room' ? router.route.code : '')
  const admitted = new Request((signal) => api('GET /api/rooms/:code', { code, signal }), {
    key: () => settings.player.value,
    when: () => isPrivate && code !== '' && canRemember(),
  })
  $effect(() => {
    if (admitted.value) tryAgain()
  })
</script>

<!-- The whole invitation differs from this address only after the #, so opening it loads nothing. -->
<svelte:window onhashchange={tryAgain} />
<svelte:head>
  {#if isPrivate || refusal === 'put_out'}<title>{title} · {t.app.name}</title>{/if}
</svelte:head>

<!-- A table's address has no map, so the header is the way home. -->
<div class="screen stack">
  <Header />
  {#if isPrivate || refusal === 'put_out'}
    <main class="stack">
      <Hero faces={[2, 3, 4, 6, 2]} {title} line={isPrivate ? why : sheetWords.refused.putOutWhy} />
      <a class="button primary big" href="./">{sheetWords.refused.home}</a>
      <button class="button" onclick={tryAgain}>{t.app.tryAgain}</button>
      {#if isPrivate && !isTv}<a class="button" href="me/link">
          {sheetWords.refused.otherDevice}
        </a>{/if}
    </main>
  {:else}
    <Missing {refusal} />
  {/if}
</div>

<style>
  div > :global(main) {
    flex: 1 0 auto;
    min-height: 0;
    padding: 0;
    width: min(30rem, 100%);
    margin: auto;
  }
</style>
