<!-- @component Takes someone who has stayed at a night's table, or its review, to their next one. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { api } from '../device/api.ts'
  import { poll } from '../ui/request.svelte.ts'
  import { goToNewTable, RESULT_SECONDS, tablesOf } from './night-tables.ts'

  const { club }: { club: string } = $props()

  const PAUSE_MS = 3000

  const request = poll(
    (signal) => api('GET /api/clubs/:code/night', { code: club, signal }),
    PAUSE_MS,
  )

  let hasSeenResult = $state(false)
  onMount(() => {
    const timer = setTimeout(() => (hasSeenResult = true), RESULT_SECONDS * 1000)
    return () => clearTimeout(timer)
  })

  $effect(() => {
    const page = request.value
    if (page && hasSeenResult) goToNewTable(tablesOf(page.night, page.own))
  })
</script>
