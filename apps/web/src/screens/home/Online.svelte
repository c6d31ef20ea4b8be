<!-- @component The way to a stranger, where the server pairs people. With no network, the way to play without it. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe'
  import WifiOff from '@lucide/svelte/icons/wifi-off'
  import { request } from '@tenk/client'
  import { hasLocalGame } from '../../device/local-game.ts'
  import { root } from '../../device/router.svelte.ts'
  import { load, save } from '../../device/storage.ts'
  import { t } from '../../i18n/index.ts'
  import { noteAbout } from '../../ui/AboutLink.svelte'
  import { poll } from '../../ui/request.svelte.ts'
  import Row from '../../ui/Row.svelte'

  const PAUSE_MS = 15_000

  const server = poll((signal) => request(root, 'GET /api/server', { signal }), PAUSE_MS)
  const hadNoPairing = load('pairing', (kept) => kept === false) === false
  /** Stays through the attempts that follow a failure. */
  let unreachable = $state(false)

  $effect(() => {
    if (!server.waiting) unreachable = server.failed === 'unavailable'
    if (server.value) noteAbout(server.value)
    if (server.value && hadNoPairing === server.value.pairing) save('pairing', server.value.pairing)
  })
</script>

<svelte:window onoffline={server.retry} />

{#if unreachable}
  {#if !hasLocalGame()}
    <Row href="local#new" icon={WifiOff} title={t.home.local} note={t.home.localWhy} />
  {/if}
{:else if server.value?.pairing}
  {const { playing } = $derived(server.value)}
  {const note = $derived(playing ? t.home.playing(playing) : t.home.onlineWhy)}
  <Row href="online" icon={Globe} title={t.home.online} {note} />
{:else if !server.value && !hadNoPairing}
  <!-- Its room is kept, so that nothing moves when it comes. -->
  <Row icon={Globe} title={t.home.online} note={t.home.onlineWhy} style="visibility: hidden" />
{/if}
