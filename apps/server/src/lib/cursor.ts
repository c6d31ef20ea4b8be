/** The `next` of a list that is in order of a time, and then of an id. */
export const cursorOf = (at: number, id: string) => `${at}~${id}`

export function readCursor(before: string | undefined): { at: number; id: string } | undefined {
  const [at, id] = before?.split('~') ?? []
  return id === undefined ? undefined : { at: Number(at), id }
}
