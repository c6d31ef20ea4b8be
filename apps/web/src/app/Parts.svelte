<!-- @component Keeps the messages in the chosen language coming, and fetches the other parts ahead. -->
<script lang="ts">
  import { fetchPart, loadAllParts } from '../device/parts.ts'
  import { locale } from '../i18n/index.ts'
  import { waiting } from '../ui/Connecting.svelte'
  import Lazy from '../ui/Lazy.svelte'
  import PartStatus from '../ui/PartStatus.svelte'
  import { Request } from '../ui/request.svelte.ts'

  /** The first page's own requests go first. */
  const IDLE_MS = 1000

  const messages = new Request(() => fetchPart(() => locale.load().then(() => true)), {
    key: () => `${locale.chosen} ${locale.catalogues}`,
  })

  let idle = $state(false)
  if (import.meta.env.PROD) setTimeout(() => (idle = true), IDLE_MS)
  const parts = new Request((signal) => fetchPart(() => loadAllParts(signal).then(() => true)), {
    when: () => idle && !waiting.forTable,
  })

  // The copy for playing with no network comes last, so that it never holds up a first roll.
  $effect(() => {
    if (parts.value)
      void fetchPart(async () => (await import('../alerts/offline.ts')).keepOffline())
  })

  $effect(() => {
    document.documentElement.lang = locale.language
  })
</script>

{#if messages.failed || locale.chosen !== locale.language}
  <aside><PartStatus request={messages} /></aside>
{/if}
{#if idle}<Lazy quiet load={() => import('../alerts/Upkeep.svelte')} props={{}} />{/if}
