<!-- @component A screen that has gone dark would miss what it is there to show. -->
<script lang="ts">
  import { wakeLock } from '../device/wake-lock.ts'

  $effect(() => {
    wakeLock.want(true)
    return () => wakeLock.want(false)
  })
</script>

<svelte:document onvisibilitychange={() => wakeLock.renew()} onclick={wakeLock.onTap} />
