import type { RuleSet } from '@tenk/rules'
import type { gameLength } from '@tenk/strategy'

type Length = ReturnType<typeof gameLength>

/** It waits until the rules have stopped changing. */
const PAUSE_MS = 250

/**
 * About how many turns a game takes. Working it out can take seconds, so a worker does it. Call it
 * while a component is being set up.
 */
export function lengthUnder(rules: () => RuleSet): { readonly value: Length | undefined } {
  const length = $state<{ value: Length | undefined }>({ value: undefined })
  // A table's every push brings the same rules as a new object.
  const text = $derived(JSON.stringify(rules()))

  // Each edit stops the worker before it, so no answer is out of date and a failure is tried again.
  $effect(() => {
    const asked = JSON.parse(text) as RuleSet
    let worker: Worker | undefined

    function finish(answer?: Length) {
      length.value = answer
      worker?.terminate()
    }

    const timer = setTimeout(() => {
      try {
        // eslint-disable-next-line svelte/prefer-svelte-reactivity -- the build finds the worker by this URL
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
  return length
}
