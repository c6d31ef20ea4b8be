import {
  parseRoomCode,
  type Answer,
  type ClientEvents,
  type Command,
  type ServerEvents,
} from '@tenk/protocol'
import { io, type Socket } from 'socket.io-client'
import { Dialler } from './dialler.ts'
import { rootOf } from './http.ts'
import { Pace } from './pace.ts'

/** An answer that takes longer than this is a reason to probe the link. */
const DOUBT_MS = 1000
/** A link that has been silent for this long is probed, while news is expected on it. */
const QUIET_MS = 4000
/** How many round trips' time a probe gets. By polling it queues behind other requests, both ways. */
const TRIPS_PER_PROBE = { websocket: 2, polling: 5 }
/** How many probes' time a command gets on a live link before it is sent again. */
const PROBES_PER_ANSWER = 4

/** A socket to one room that notices when it has died silently, and is then replaced. */
export class Link {
  readonly socket: Socket<ServerEvents, ClientEvents>

  private readonly pace = new Pace()
  private readonly dialler: Dialler
  private probing = false
  /** How many have arrived. Any one shows that the link is alive, if slow. */
  private packets = 0
  private closed = false
  private quiet: ReturnType<typeof setInterval> | undefined

  /** `handshake` is read anew for each attempt to connect. */
  constructor(url: string, room: string, handshake: () => object, expectsNews: () => boolean) {
    const root = rootOf(url)
    this.socket = io(root.origin, {
      path: `${root.pathname}socket.io`,
      // A balancer keeps a table on one server by this. What was typed may be a link with its key.
      query: { room: parseRoomCode(room) },
      auth: (send) => send(handshake()),
      tryAllTransports: true,
      forceNew: true,
      autoConnect: false,
      reconnection: false,
    })
    this.socket.io.on('packet', () => {
      this.packets++
      clearInterval(this.quiet)
      if (!this.closed) this.quiet = setInterval(() => expectsNews() && this.probe(), QUIET_MS)
    })
    this.dialler = new Dialler(url, this.socket, this.pace)
  }

  /** Rejects if the link drops or no answer comes. A late answer has the link probed. */
  readonly transmit = async (command: Command) => {
    const sentAt = performance.now()
    const doubt = setInterval(() => this.probe(), DOUBT_MS)
    try {
      const answer = (await this.socket
        .timeout(this.patience(PROBES_PER_ANSWER))
        .emitWithAck('command', command)) as Answer
      // A late answer may be the server's doing, and the probe has measured the line meanwhile.
      const tookMs = performance.now() - sentAt
      if (tookMs < DOUBT_MS) this.pace.note(tookMs)
      return answer
    } finally {
      clearInterval(doubt)
    }
  }

  /** Connects at once if the link is down, and replaces it if it does not answer. */
  wake(): void {
    if (this.socket.connected) this.probe()
    else this.dialler.redial()
  }

  close(): void {
    this.closed = true
    clearInterval(this.quiet)
    this.dialler.stop()
  }

  private patience(probes: number): number {
    const isPolling = this.socket.io.engine.transport.name === 'polling'
    return this.pace.allow(TRIPS_PER_PROBE[isPolling ? 'polling' : 'websocket'], probes)
  }

  private probe(): void {
    if (this.probing || !this.socket.connected) return
    this.probing = true
    const { id } = this.socket
    const heard = this.packets
    const sentAt = performance.now()
    void this.socket
      .timeout(this.patience(1))
      .emitWithAck('probe')
      .then(() => this.pace.note(performance.now() - sentAt))
      .catch(() => {
        // A link that has dropped meanwhile is being replaced already.
        if (this.socket.id === id && this.packets === heard) this.dialler.redial()
      })
      .finally(() => (this.probing = false))
  }
}
