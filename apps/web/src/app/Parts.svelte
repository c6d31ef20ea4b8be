<!-- @component Keeps the messages in the chosen language coming, and fetches the other parts ahead. -->
<script lang="ts" module>
  export const loadLadder = () => import('../screens/computer/Page.svelte')
</script>

<script lang="ts">
  import { knownTables } from '../device/memory.ts'
  import { fetchPart, loadAllParts } from '../device/parts.ts'
  import { router } from '../device/router.svelte.ts'
  import { locale } from '../i18n/index.ts'
  import { loadPlay } from '../screens/table/Room.svelte'
  import { waiting } from '../ui/Connecting.svelte'
  import Lazy, { preload } from '../ui/Lazy.svelte'
  import PartStatus from '../ui/PartStatus.svelte'
  import { Request } from '../ui/request.svelte.ts'

  /** The first page's own requests go first. */
  const IDLE_MS = 1000

  const messages = new Request(() => fetchPart(() => locale.load().then(() => true)), {
    key: () => `${locale.chosen} ${locale.catalogues}`,
  })

  // The way to a first roll comes first, as soon as the page is drawn.
  let drawn = $state(false)
  requestAnimationFrame(() => setTimeout(() => (drawn = true)))
  /** A newcomer to a table needs the way to join, and nothing may share the line with that. */
  const isJoining = $derived.by(() => {
    const { route } = router
    const isNew = 'code' in route && !knownTables().some(({ code }) => code === route.code)
    return isNew && waiting.forTable
  })
  const ladder = new Request(() => preload(loadLadder), {
    when: () => drawn && router.route.page === 'home',
  })
  new Request(() => preload(loadPlay), { when: () => drawn && !isJoining && !ladder.waiting })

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
