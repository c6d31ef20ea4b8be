// Socket.IO takes its transports as classes. In a browser, `NodeWebSocket` is the browser's own.
import { Fetch, NodeWebSocket } from 'socket.io-client'
import { takeEarly } from './early-socket.ts'

class WebSockets extends NodeWebSocket {
  override createSocket(...args: Parameters<NodeWebSocket['createSocket']>): unknown {
    return takeEarly(args[0]) ?? super.createSocket(...args)
  }
}

/**
 * Polling whose requests end with it. One that hangs on a dead line would otherwise keep one of the
 * browser's few connections for good.
 */
class Polling extends Fetch {
  private readonly requests = new AbortController()

  override doPoll(): void {
    this.ask({}, (text) => this.onData(text))
  }

  override doWrite(body: string, done: () => void): void {
    this.ask({ method: 'POST', body }, done)
  }

  override close(): this {
    this.requests.abort()
    return super.close()
  }

  override doClose(): void {
    // The server takes the end of its poll for a goodbye.
  }

  private ask(init: RequestInit, done: (text: string) => void): void {
    fetch(this.uri(), { ...init, signal: this.requests.signal, redirect: 'error' })
      .then((answer) => (answer.ok ? answer.text() : Promise.reject(new Error(answer.statusText))))
      .then(done, (cause) => this.onError('polling error', cause))
  }
}

/** By the one that is tried first. The second follows an error, and polling upgrades to it if it can. */
export const TRANSPORTS = { websocket: [WebSockets, Polling], polling: [Polling, WebSockets] }
