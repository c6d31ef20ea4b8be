import { once } from 'node:events'
import type { IncomingMessage, Server } from 'node:http'
import { createServer, type AddressInfo, type Server as NetServer, type Socket } from 'node:net'
import type { FastifyInstance } from 'fastify'
import type { Config } from '../lib/config.ts'
import { codeOf, Failure, messageOf } from '../lib/failure.ts'

function explainListening(error: unknown, { PORT, HOST }: Config): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${PORT} is already in use: stop what is using it, or set PORT to another, such as PORT=${PORT + 1}.`
    case 'EACCES':
      return `This user may not listen on port ${PORT}: set PORT to 1024 or above.`
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `HOST must be an address of this machine, and ${HOST} is not.`
    default:
      return `Cannot listen on port ${PORT}: ${messageOf(error)}`
  }
}

/** Without HOST it takes every interface, over IPv6 too where there is any. */
async function bind(server: NetServer, config: Config): Promise<void> {
  try {
    await once(server.listen({ port: config.PORT, host: config.HOST }), 'listening')
  } catch (error) {
    throw new Failure(explainListening(error, config))
  }
}

/** Fails as `listen` would, but takes no visitors. */
export async function expectFreePort(config: Config): Promise<void> {
  const trial = createServer((socket) => socket.destroy())
  await bind(trial, config)
  await once(trial.close(), 'close')
}

/** Gives the port. */
export async function listen(http: FastifyInstance, config: Config): Promise<number> {
  await http.ready()
  await bind(http.server, config)
  return (http.server.address() as AddressInfo).port
}

/** Gives the way to cut every connection, the WebSockets that Node no longer counts included. */
export function trackConnections({ server }: FastifyInstance): () => void {
  const open = new Set<Socket>()
  function forget(this: Socket): void {
    open.delete(this)
  }
  server.on('connection', (socket) => open.add(socket.on('close', forget)))
  return () => open.forEach((socket) => socket.destroy())
}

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
