import { REFUSALS, type Refusal, type RefusalCode } from '@tenk/protocol'

/** A refusal on its way up. It undoes any transaction that it passes, and a route answers with it. */
export class Refused extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string = REFUSALS[code],
  ) {
    super(message)
  }
}

const isRefusal = (outcome: unknown): outcome is Refusal =>
  typeof outcome === 'object' && outcome !== null && 'ok' in outcome && outcome.ok === false

export function orRefuse<T>(outcome: T | Refusal): T {
  if (isRefusal(outcome)) throw new Refused(outcome.code, outcome.message)
  return outcome
}
