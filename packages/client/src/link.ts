import {
  parseRoomCode,
  type Answer,
  type ClientEvents,
  type Command,
  type ServerEvents,
} from '@tenk/protocol'
import { io, type Socket } from 'socket.io-client'
import { rootOf } from './api.ts'

const RECONNECT_MS = { first: 200, longest: 1500 }
/** How long a link may take to open, and then to be admitted. It grows each time that it runs out. */
const CONNECT_MS = { first: 4000, longest: 20_000 }
/**
 * How long a probe may take. It doubles each time that it runs out, so that a slow link can stay,
 * and any prompt answer resets it.
 */
const PROBE_MS = { first: 1500, longest: 24_000 }
/** An answer that takes longer than this is a reason to probe the link. */
const DOUBT_MS = 1000
/** A link that has been silent for this long is probed, while news is expected on it. */
const QUIET_MS = 4000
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
  private quiet: ReturnType<typeof setInterval> | undefined

  /** `handshake` is read anew for each attempt to connect. */
  constructor(url: string, room: string, handshake: () => object, expectsNews: () => boolean) {
    const root = rootOf(url)
    this.socket = io(root.origin, {
      path: `${root.pathname}socket.io`,
      // A balancer keeps a table on one server by this. What was typed may be a link with its key.
      query: { room: parseRoomCode(room) },
      auth: (send) => send(handshake()),
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      timeout: CONNECT_MS.first,
      reconnectionDelay: RECONNECT_MS.first,
      reconnectionDelayMax: RECONNECT_MS.longest,
    })
    this.socket.on('disconnect', () => this.keepTrying())
    this.socket.on('connect_error', () => this.keepTrying())
    this.socket.io.on('packet', () => {
      this.packets++
      clearInterval(this.quiet)
      if (!this.closed) this.quiet = setInterval(() => expectsNews() && this.probe(), QUIET_MS)
    })
    this.fallBackOnTimeouts()
  }

  /** Rejects if the link drops or no answer comes. A late answer has the link probed. */
  readonly transmit = async (command: Command) => {
    const sentAt = performance.now()
    const doubt = setInterval(() => this.probe(), DOUBT_MS)
    try {
      const timeoutMs = PROBES_PER_ANSWER * this.probeMs
      const answer = (await this.socket
        .timeout(timeoutMs)
        .emitWithAck('command', command)) as Answer
      this.noteAnswer(sentAt)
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
    clearInterval(this.quiet)
    this.socket.disconnect()
  }

  private noteAnswer(sentAt: number): void {
    if (performance.now() - sentAt < DOUBT_MS) this.probeMs = PROBE_MS.first
  }

  private probe(): void {
    if (this.probing || !this.socket.connected) return
    this.probing = true
    const { id } = this.socket
    const heard = this.packets
    const sentAt = performance.now()
    void this.socket
      .timeout(this.probeMs)
      .emitWithAck('probe')
      .then(() => this.noteAnswer(sentAt))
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
   * Nor has it a deadline for a link that opens and then passes nothing.
   */
  private fallBackOnTimeouts(): void {
    const manager = this.socket.io
    let connectMs = CONNECT_MS.first
    let admitted = false
    let openedAt = 0
    let handshake: ReturnType<typeof setTimeout> | undefined
    const fallBack = () => {
      manager.opts.transports = ['polling', 'websocket']
      manager.timeout((connectMs = Math.min(1.5 * connectMs, CONNECT_MS.longest)))
    }
    manager.on('error', ({ message }) => message === 'timeout' && fallBack())
    manager.on('open', () => {
      admitted = false
      openedAt = performance.now()
      handshake = setTimeout(() => {
        fallBack()
        this.replace()
      }, connectMs)
    })
    this.socket.on('connect', () => {
      admitted = true
      clearTimeout(handshake)
      this.noteAnswer(openedAt)
    })
    manager.on('close', (reason) => {
      clearTimeout(handshake)
      // Polling opens and then fails behind a balancer that spreads one client's requests.
      if (!admitted && reason === 'transport error')
        manager.opts.transports = ['websocket', 'polling']
    })
  }
}
