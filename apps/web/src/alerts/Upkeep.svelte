<!-- @component Keeps the subscription, the shown alerts and the icon's badge current, and follows a tapped alert. It draws nothing. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { api } from '../device/api.ts'
  import { hasToken } from '../device/memory.ts'
  import { root, router } from '../device/router.svelte.ts'
  import { locale } from '../i18n/index.ts'
  import { alerts } from './alerts.svelte.ts'
  import { showWaiting } from './badge.ts'
  import { followTaps } from './follow-taps.ts'
  import { isInstalled } from './obstacle.ts'
  import { findWorker } from './worker.ts'

  /** An alert has done its job once its page is in view. */
  async function closeSeen(): Promise<void> {
    const tag = location.origin + location.pathname
    if (document.hidden || !alerts.kinds || tag === root) return
    const shown = await (await findWorker())?.getNotifications({ tag })
    for (const notification of shown ?? []) notification.close()
  }

  async function countWaiting(): Promise<void> {
    if (!isInstalled()) return
    if (!hasToken()) return showWaiting([])
    const me = await api('GET /api/me')
    if (me.ok) showWaiting(me.value.tables)
  }

  const tidy = () => void Promise.allSettled([closeSeen(), countWaiting()])
  const sync = () => void alerts.sync()

  function onvisibilitychange(): void {
    if (!document.hidden) sync()
    tidy()
  }

  $effect(followTaps)
  $effect(() => {
    void locale.chosen
    untrack(sync)
  })
  $effect(() => {
    void router.route
    untrack(tidy)
  })
</script>

<svelte:window ononline={sync} />
<svelte:document {onvisibilitychange} />
