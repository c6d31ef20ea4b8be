<!-- @component Fills a screen that waits for the server, and says so when that takes too long. -->
<script lang="ts" module>
  /** Whether the screen is waiting for its table. All that can wait then stays off the line. */
  export const waiting = $state({ forTable: false })
</script>

<script lang="ts">
  import type { RefusalCode } from '@tenk/protocol'
  import { t } from '../i18n/index.ts'
  import RequestStatus from './RequestStatus.svelte'

  const { refusal, retry }: { refusal?: RefusalCode | null; retry: () => void } = $props()

  /** Long enough to have tried both a WebSocket and polling. The attempts go on after it. */
  const PATIENCE_MS = 8000

  $effect(() => {
    waiting.forTable = true
    return () => (waiting.forTable = false)
  })

  let overdue = $state(false)
  $effect(() => {
    if (overdue) return undefined
    const timer = setTimeout(() => (overdue = true), PATIENCE_MS)
    return () => clearTimeout(timer)
  })

  const request = $derived({
    waiting: true,
    failed: refusal ?? (overdue ? 'unavailable' : null),
    retry() {
      overdue = false
      retry()
    },
  })
</script>

<main>
  <h1 class="unseen">{t.app.name}</h1>
  <RequestStatus {request} waiting={t.room.connecting} />
</main>

<style>
  main {
    margin: auto;
  }
</style>
