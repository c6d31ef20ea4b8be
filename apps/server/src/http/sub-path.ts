import type { IncomingMessage, Server } from 'node:http'

/**
 * Lets a proxy pass the sub-path of PUBLIC_URL on or take it off, as it likes. Call it after
 * Socket.IO has attached, so that it comes first.
 */
export function acceptSubPath(server: Server, publicUrl: string | undefined): void {
  const prefix = subPathOf(publicUrl)
  if (prefix === '') return
  const strip = (request: IncomingMessage) => {
    if (request.url?.startsWith(`${prefix}/`)) request.url = request.url.slice(prefix.length)
  }
  server.prependListener('request', strip).prependListener('upgrade', strip)
}

/** Without its closing slash; '' at the root. */
export const subPathOf = (publicUrl: string | undefined) =>
  publicUrl === undefined ? '' : new URL(publicUrl).pathname.slice(0, -1)
