import { fetchAdvice } from '@tenk/client'
import { root } from '../device/router.svelte.ts'
import { Request } from '../ui/request.svelte.ts'
import type { Study } from './position-link.ts'

/** Asks about a position, and afresh whenever it changes. Make it while a component is set up. */
export function requestAdvice(study: () => Study, when: () => boolean) {
  const question = () => ({ ...study().position, rules: study().rules })
  return new Request((signal) => fetchAdvice(root, question(), { signal }), {
    key: () => JSON.stringify(question()),
    when,
  })
}
