import type { Answer, ClientEvents, Command, ServerEvents } from '@tenk/protocol'
import { io, type Socket } from 'socket.io-client'
import { rootOf } from './api.ts'

const RECONNECT_MS = { first: 200, longest: 1500 }
/** How long an attempt to connect may take. It grows with each attempt that runs out of time. */
const CONNECT_MS = { first: 4000, longest: 20_000 }
/** How long a probe may take. It doubles each time that it runs out, so that a slow link can stay. */
const PROBE_MS = { first: 1500, longest: 24_000 }
/** An answer that takes longer than this is a reason to probe the link. */
const DOUBT_MS = 1000
/** How many probes' time a command gets on a live link before it is sent again. */
const PROBES_PER_ANSWER = 4

/** A socket to one room that notices when it has died silently, and finds a way that works. */
export class Link {
  readonly socket: Socket<ServerEvents, ClientEvents>

  private probeMs = PROBE_MS.first
  private probing = false
  /** How many have arrived. Any one shows that the link is alive, if slow. */
  private packets = 0
  private closed = false
  private retry: ReturnType<typeof setTimeout> | undefined

  constructor(url: string, auth: { room: string; token: string }) {
    const root = rootOf(url)
    this.socket = io(root.origin, {
      path: `${root.pathname}socket.io`,
      auth,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      timeout: CONNECT_MS.first,
      reconnectionDelay: RECONNECT_MS.first,
      reconnectionDelayMax: RECONNECT_MS.longest,
    })
    this.socket.on('disconnect', () => this.keepTrying())
    this.socket.on('connect_error', () => this.keepTrying())
    this.socket.io.on('packet', () => this.packets++)
    this.fallBackOnTimeouts()
  }

  /** Rejects if the link drops or no answer comes. A late answer has the link probed. */
  readonly transmit = async (command: Command) => {
    let late = false
    const doubt = setInterval(() => {
      late = true
      this.probe()
    }, DOUBT_MS)
    try {
      const timeoutMs = PROBES_PER_ANSWER * this.probeMs
      const answer = (await this.socket
        .timeout(timeoutMs)
        .emitWithAck('command', command)) as Answer
      if (!late) this.probeMs = PROBE_MS.first
      return answer
    } finally {
      clearInterval(doubt)
    }
  }

  /** Connects at once if the link is down, and replaces it if it does not answer. */
  wake(): void {
    if (this.socket.connected) this.probe()
    else this.replace()
  }

  close(): void {
    this.closed = true
    clearTimeout(this.retry)
    this.socket.disconnect()
  }

  private probe(): void {
    if (this.probing || !this.socket.connected) return
    this.probing = true
    const { id } = this.socket
    const heard = this.packets
    void this.socket
      .timeout(this.probeMs)
      .emitWithAck('probe')
      .catch(() => {
        // A link that has dropped meanwhile is being replaced already.
        if (this.socket.id !== id) return
        this.probeMs = Math.min(2 * this.probeMs, PROBE_MS.longest)
        if (this.packets === heard) this.replace()
      })
      .finally(() => (this.probing = false))
  }

  private replace(): void {
    if (this.closed) return
    this.socket.disconnect()
    clearTimeout(this.retry)
    if (!this.closed) this.socket.connect()
  }

  /** Socket.IO gives up when the server itself turns a socket away. */
  private keepTrying(): void {
    clearTimeout(this.retry)
    if (this.closed || this.socket.active) return
    this.retry = setTimeout(() => this.socket.connect(), RECONNECT_MS.longest)
  }

  /**
   * Socket.IO tries the next transport after an error, but not after a timeout, which is what a
   * proxy that leaves the WebSocket upgrade unanswered causes. Polling upgrades if it can.
   */
  private fallBackOnTimeouts(): void {
    const manager = this.socket.io
    let connectMs = CONNECT_MS.first
    let admitted = false
    manager.on('error', ({ message }) => {
      if (message !== 'timeout') return
      manager.opts.transports = ['polling', 'websocket']
      manager.timeout((connectMs = Math.min(1.5 * connectMs, CONNECT_MS.longest)))
    })
    manager.on('open', () => (admitted = false))
    this.socket.on('connect', () => (admitted = true))
    // Polling opens and then fails behind a balancer that spreads one client's requests.
    manager.on('close', (reason) => {
      if (!admitted && reason === 'transport error')
        manager.opts.transports = ['websocket', 'polling']
    })
  }
}
