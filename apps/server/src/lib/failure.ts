/** A fault that the person running the command can mend. It is shown as its message alone. */
export class Failure extends Error {}

export function messageOf(error: unknown): string {
  // Node reports a refused connection to a name with several addresses as an empty aggregate.
  if (error instanceof AggregateError) return messageOf(error.errors[0])
  return error instanceof Error ? error.message : String(error)
}

export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined
}
