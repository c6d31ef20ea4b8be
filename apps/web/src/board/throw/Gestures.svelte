<!-- @component Rolls on a swipe across the felt, or on a shake. Neither can do anything else. -->
<script lang="ts">
  import { settings } from '../../device/settings.svelte.ts'
  import { allowShaking, shakeDetector } from './shake.ts'

  /** `onroll` is absent while a roll would be made blind, or not by this reader. */
  const { onroll, size }: { onroll?: () => void; size: number } = $props()

  /** In dice, so that a swipe cannot end on the die where it began. */
  const SWIPE = { length: 1.4, ms: 700 }
  /** The screen stays on in a game, so a phone that nobody has touched for long may be in a bag. */
  const IN_HAND_MS = 120_000

  let down: PointerEvent | undefined
  let touchedAt = performance.now()

  function onpointerdown(event: PointerEvent) {
    touchedAt = performance.now()
    const onFelt = event.target instanceof Element && event.target.closest('[data-swipe]')
    // A second finger makes it a pinch, or two taps.
    down = onFelt && event.isPrimary && event.button === 0 ? event : undefined
  }

  function onpointerup({ clientX, clientY, timeStamp }: PointerEvent) {
    if (!down) return
    const [across, towards] = [clientX - down.clientX, clientY - down.clientY]
    const isSwift = timeStamp - down.timeStamp < SWIPE.ms
    down = undefined
    // A pull downwards is how pages are reloaded and scrolled.
    const isThrow = towards < Math.abs(across) && Math.hypot(across, towards) > size * SWIPE.length
    if (isSwift && isThrow) onroll?.()
  }

  const isShake = shakeDetector()
  function feel({ acceleration: felt, timeStamp }: DeviceMotionEvent) {
    if (!felt || !isShake([felt.x ?? 0, felt.y ?? 0, felt.z ?? 0], timeStamp)) return
    const isWatched = !document.hidden && !document.querySelector('dialog[open]')
    if (isWatched && performance.now() - touchedAt < IN_HAND_MS) onroll?.()
  }

  $effect(() => {
    if (!settings.shake.value) return
    const listening = new AbortController()
    const { signal } = listening
    addEventListener('devicemotion', feel, { signal })
    // iOS forgets its permission when the browser is closed.
    const askAgain = async () => (settings.shake.value = await allowShaking())
    addEventListener('click', () => void askAgain(), { signal, once: true })
    return () => listening.abort()
  })
</script>

<svelte:window {onpointerdown} {onpointerup} onpointercancel={() => (down = undefined)} />
