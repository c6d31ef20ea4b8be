import type { core } from 'zod'

/** For input that fits no shape of a union, the issue with the shape that it came nearest to. */
function mostSpecific(issue: core.$ZodIssue): core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue
  const inner = issue.errors.flat()
  const nearest = inner.find(({ path, code }) => path.length > 0 || code === 'unrecognized_keys')
  const chosen = nearest ?? inner[0]
  return chosen ? mostSpecific({ ...chosen, path: [...issue.path, ...chosen.path] }) : issue
}

/** A schema's complaint as one plain sentence. */
export function explain(error: core.$ZodError): string {
  const [first] = error.issues
  if (!first) return 'The input is malformed.'
  const { path, message } = mostSpecific(first)
  return (path.length > 0 ? `${path.join('.')}: ${message}` : message).slice(0, 300)
}
