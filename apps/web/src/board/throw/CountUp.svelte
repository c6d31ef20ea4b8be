<!-- @component A number that counts up to a higher value, and drops to a lower one at once. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { locale } from '../../i18n/index.ts'
  import { wantsStillness } from '../../ui/motion.ts'

  const { value, ms = 260 }: { value: number; ms?: number } = $props()

  /** Points come in fifties, so the last digit need not flicker. */
  const STEP = 10

  let shown = $state(untrack(() => value))
  $effect(() => {
    const from = untrack(() => shown)
    if (value <= from || wantsStillness() || document.hidden) return void (shown = value)
    const start = performance.now()
    let frame = requestAnimationFrame(function count() {
      const left = Math.max(0, 1 - (performance.now() - start) / ms)
      shown = value - Math.floor(((value - from) * left ** 2) / STEP) * STEP
      if (left > 0) frame = requestAnimationFrame(count)
    })
    return () => cancelAnimationFrame(frame)
  })
</script>

{locale.format.num(shown)}
