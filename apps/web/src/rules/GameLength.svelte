<!-- @component About how many turns a game takes. Working it out can take seconds, so a worker does it. -->
<script lang="ts">
  import type { RuleSet } from '@tenk/rules'
  import type { gameLength } from '@tenk/strategy'
  import { s } from '../i18n/sheets.ts'

  const { rules }: { rules: RuleSet } = $props()

  /** It waits until the rules have stopped changing. */
  const PAUSE_MS = 250

  type Length = ReturnType<typeof gameLength>
  let length = $state.raw<Length>()

  // Each edit stops the worker before it, so no answer is out of date and a failure is tried again.
  $effect(() => {
    const asked = { ...rules }
    let worker: Worker | undefined

    function finish(answer?: Length) {
      length = answer
      worker?.terminate()
    }

    const timer = setTimeout(() => {
      try {
        worker = new Worker(new URL('./game-length.worker.ts', import.meta.url))
        worker.onmessage = ({ data }: MessageEvent<Length>) => finish(data)
        worker.onerror = (event) => {
          event.preventDefault()
          finish()
        }
        worker.postMessage(asked)
      } catch {
        finish()
      }
    }, PAUSE_MS)
    return () => {
      clearTimeout(timer)
      worker?.terminate()
    }
  })
</script>

{#if length}
  <span class={{ fault: length.endless }}>
    {length.endless ? s.rules.length.endless : s.rules.length.about(length.turns)}
  </span>
{/if}
