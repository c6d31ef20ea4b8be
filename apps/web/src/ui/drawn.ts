/** A page that is not in view draws nothing. */
const PATIENCE_MS = 250

/** Resolves once what has just changed is on screen. Work that can wait for this does not delay it. */
export const whenDrawn = () =>
  new Promise<void>((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve))
    setTimeout(resolve, PATIENCE_MS)
  })
