import type { Result } from '@tenk/client'
import { Unreachable } from '../device/parts.ts'

/** Gives the outcome of an `import()` as a request's: `unavailable` is worth another attempt. */
export async function fetchPart<T>(load: () => Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await load() }
  } catch (error) {
    const code = error instanceof Unreachable ? 'unavailable' : 'not_found'
    return { ok: false, code, message: String(error) }
  }
}
