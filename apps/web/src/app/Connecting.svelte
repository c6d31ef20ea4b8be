<!-- @component Stands in for a table until the connection to it is made. -->
<script lang="ts">
  import type { RefusalCode } from '@tenk/protocol'
  import { t } from '../i18n/index.ts'
  import Header from '../ui/Header.svelte'
  import RequestStatus from '../ui/RequestStatus.svelte'

  const { refusal, retry }: { refusal: RefusalCode | null; retry: () => void } = $props()

  /** Long enough to have tried both a WebSocket and polling. The attempts go on after it. */
  const PATIENCE_MS = 8000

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

<div class="screen stack">
  <Header />
  <main>
    <h1 class="unseen">{t.app.name}</h1>
    <RequestStatus {request} waiting={t.room.connecting} />
  </main>
</div>

<style>
  main {
    margin: auto;
  }
</style>
