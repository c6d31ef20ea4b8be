import { fetchAdvice } from '@tenk/client'
import type { AdviceRequest } from '@tenk/protocol'
import { root } from '../device/router.svelte.ts'
import { Request } from '../ui/request.svelte.ts'

/** Asks about a position, and afresh whenever it changes. Make it while a component is set up. */
export function requestAdvice(question: () => AdviceRequest, when?: () => boolean) {
  return new Request((signal) => fetchAdvice(root, question(), { signal }), {
    key: () => JSON.stringify(question()),
    when,
  })
}
