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
  import { whenDrawn } from '../ui/drawn.ts'
  import Lazy, { preload } from '../ui/Lazy.svelte'
  import PartStatus from '../ui/PartStatus.svelte'
  import { Request } from '../ui/request.svelte.ts'

  /** The first page's own requests go first. */
  const IDLE_MS = 1000
  const SETTLE_MS = 500

  const messages = new Request(() => fetchPart(() => locale.load().then(() => true)), {
    key: () => `${locale.chosen} ${locale.catalogues}`,
  })

  let idle = $state(false)
  if (import.meta.env.PROD) setTimeout(() => (idle = true), IDLE_MS)

  // The way to a first roll comes first, as soon as the page is drawn.
  const { route } = router
  const isReturning = 'code' in route && knownTables().some(({ code }) => code === route.code)
  let drawn = $state(false)
  $effect(() => {
    // A table's link is drawn once the table has answered. Nothing may share the line with that.
    if (!drawn && !('code' in router.route && waiting.forTable))
      void whenDrawn().then(() => (drawn = true))
  })
  // A browser is slow to write its first number, so it does that while the first page is read.
  $effect(() => {
    if (drawn) locale.format.count(0, '', '')
  })
  const ladder = new Request(() => preload(loadLadder), {
    when: () => drawn && router.route.page === 'home',
  })
  const board = new Request(() => preload(loadPlay), {
    when: () => isReturning || (drawn && !ladder.waiting),
  })
  // No screen waits for the cookie.
  new Request(() => fetchPart(() => import('../people/keep.svelte.ts')), {
    when: () => drawn || idle,
  })

  const isWayClear = $derived(idle && !ladder.waiting && !board.waiting)
  /** The rest waits until the first page, or a table that was waited for, has had its moment. */
  let settled = $state(false)
  $effect(() => {
    settled = false
    if (!isWayClear || waiting.forTable) return undefined
    const timer = setTimeout(() => (settled = true), SETTLE_MS)
    return () => clearTimeout(timer)
  })
  async function untilDiceRest() {
    while (document.querySelector('[data-motion]'))
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS))
  }
  const parts = new Request(
    (signal) => fetchPart(() => loadAllParts(signal, untilDiceRest).then(() => true)),
    {
      when: () => settled,
    },
  )

  // The copy for playing with no network comes last, so that it never holds up a first roll.
  $effect(() => {
    if (parts.value)
      void fetchPart(async () => (await import('../alerts/offline.ts')).keepOffline())
  })

  // A pad's game or a night's result may still be waiting for the network, whatever page this is.
  new Request(() => fetchPart(() => import('../screens/pad/saving.svelte.ts')), {
    when: () => isWayClear,
  })

  $effect(() => {
    document.documentElement.lang = locale.language
  })
</script>

{#if messages.failed || locale.chosen !== locale.language}
  <aside><PartStatus request={messages} /></aside>
{/if}
{#if isWayClear}<Lazy quiet load={() => import('../alerts/Upkeep.svelte')} props={{}} />{/if}
