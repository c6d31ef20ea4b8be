import { backOff } from '@tenk/protocol'
import type { Socket } from 'socket.io-client'
import { Barred, dropIdleConnections, fetchFrom } from './http.ts'
import type { Pace } from './pace.ts'
import { TRANSPORTS } from './transports.ts'

const PAUSE_MS = { first: 200, longest: 1500, barred: 10_000 }
/** Round trips to open a link (TCP, TLS, the upgrade, and one to spare), and again to be admitted. */
const TRIPS_TO_OPEN = 4
/** Each attempt that runs out although the server answers gives the next this much longer. */
const GROWTH = 1.5
/** Browsers hold WebSockets back after many failures, so a longer outage is sat out by polling. */
const SILENT_ATTEMPTS = 8
/** One scout at a time waits this long, to find out whether the line is only slow. */
const SCOUT_MS = 12_000

type Transport = keyof typeof TRANSPORTS

/**
 * Connects a socket, and again whenever it is down. Socket.IO's own reconnection cannot tell why an
 * attempt hangs. Here a plain request, the scout, goes out beside each retry. If it has no answer
 * either, the network is away, and attempts stay short, so that one begins soon after its return.
 * If it has a late one, the line is slow. If it has a prompt one, the transport is blocked.
 */
export class Dialler {
  /** Since the socket was last admitted: all attempts, and those that ran out, by their cause. */
  private tries = { all: 0, blocked: 0, silent: 0 }
  /** The attempt under way, and whether the server has been heard from during it. */
  private attempt: { since: number; isReached: boolean } | undefined
  private transport: Transport = 'websocket'
  private readonly scouts = new Set<AbortController>()
  private timer: ReturnType<typeof setTimeout> | undefined
  /** A proxy asks for a sign-in. It may begin one for each request, so it is asked seldom. */
  private isBarred = false
  private stopped = false

  constructor(
    private readonly url: string,
    private readonly socket: Socket,
    private readonly pace: Pace,
  ) {
    socket.io.on('open', () => {
      this.attempt = { since: performance.now(), isReached: true }
      this.setDeadline()
    })
    socket.on('connect', () => this.onAdmitted())
    socket.on('connect_error', () => this.pause())
    socket.on('disconnect', (reason) => {
      // What has carried a link is tried first for the next.
      if (this.tries.all === 0) this.transport = socket.io.engine.transport.name as Transport
      // Polling opens and then fails behind a balancer that spreads one client's requests.
      else if (reason === 'transport error') this.transport = 'websocket'
      this.pause()
    })
    // Whoever asks for a link has just reached the server.
    this.dial(true)
  }

  /** Gives up the link or the attempt that there is, and tries at once. */
  redial(): void {
    if (this.socket.connected) dropIdleConnections(this.url)
    this.dial(false)
  }

  stop(): void {
    this.stopped = true
    this.settle()
    if (this.socket.connected) this.socket.disconnect()
    else this.hangUp()
  }

  private dial(isReached: boolean): void {
    this.hangUp()
    if (this.stopped) return
    this.socket.io.opts.transportImplementations = TRANSPORTS[this.transport]
    this.attempt = { since: performance.now(), isReached }
    this.socket.connect()
    if (this.tries.all++ > 0) void this.scout()
    this.setDeadline()
  }

  /**
   * Socket.IO leaves a transport open that is still opening or has something unsent. A browser
   * opens one WebSocket to a server at a time, so that one would hold up all that follow.
   */
  private hangUp(): void {
    const engine = this.socket.io.engine as Socket['io']['engine'] | undefined
    this.socket.disconnect()
    engine?.transport.close()
  }

  private setDeadline(): void {
    clearTimeout(this.timer)
    const { attempt, tries } = this
    if (!attempt) return
    const allowedMs = this.pace.allow(TRIPS_TO_OPEN, GROWTH ** tries.blocked)
    this.timer = setTimeout(
      () => {
        if (attempt.isReached) {
          tries.blocked++
          this.transport = this.transport === 'websocket' ? 'polling' : 'websocket'
        } else if (++tries.silent === SILENT_ATTEMPTS) this.transport = 'polling'
        this.dial(false)
      },
      Math.max(0, attempt.since + allowedMs - performance.now()),
    )
  }

  private async scout(): Promise<void> {
    const limitMs = this.scouts.size === 0 ? SCOUT_MS : this.pace.allow(TRIPS_TO_OPEN)
    const scout = new AbortController()
    const deadline = setTimeout(() => scout.abort(), limitMs)
    const sentAt = performance.now()
    this.scouts.add(scout)
    try {
      const response = await fetchFrom(this.url, 'api/server', { signal: scout.signal, once: true })
      await response.text()
      this.isBarred = false
      this.pace.restart(performance.now() - sentAt)
      if (!this.attempt) return
      this.attempt.isReached = true
      this.setDeadline()
    } catch (error) {
      this.isBarred = error instanceof Barred
    } finally {
      clearTimeout(deadline)
      this.scouts.delete(scout)
    }
  }

  private onAdmitted(): void {
    if (this.attempt) this.pace.note(performance.now() - this.attempt.since)
    this.tries = { all: 0, blocked: 0, silent: 0 }
    this.isBarred = false
    this.settle()
  }

  private settle(): void {
    this.attempt = undefined
    clearTimeout(this.timer)
    for (const scout of this.scouts) scout.abort()
  }

  /** The pause varies, so that a server's clients do not all come back at once. */
  private pause(): void {
    const pauseMs = backOff(this.tries.all, PAUSE_MS) * (1 - Math.random() / 2)
    this.attempt = undefined
    clearTimeout(this.timer)
    if (this.stopped) return
    this.timer = setTimeout(() => this.dial(false), this.isBarred ? PAUSE_MS.barred : pauseMs)
  }
}
