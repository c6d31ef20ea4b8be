/** Cuts a list into runs. `begins` is given each item after the first, and the run before it. */
export function splitBefore<T>(items: T[], begins: (item: T, current: T[]) => boolean): T[][] {
  const parts: T[][] = []
  for (const item of items) {
    const current = parts.at(-1)
    if (current && !begins(item, current)) current.push(item)
    else parts.push([item])
  }
  return parts
}
