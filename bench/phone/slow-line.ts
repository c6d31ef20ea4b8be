import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'

const ROUND_TRIP_MS = 150
const BYTES_PER_MS = 1_600_000 / 8 / 1000
const PACKET_BYTES = 1460

/** One direction of the line. All connections share it, and their packets keep their order. */
class Way {
  private readonly underWay: { due: number; arrive: () => void }[] = []
  private freeAt = 0

  /** Nothing leaves for the first `waitMs`. */
  carry(source: Socket, target: Socket, waitMs: number): void {
    source.on('data', (bytes: Buffer) => {
      for (let at = 0; at < bytes.length; at += PACKET_BYTES) {
        const packet = bytes.subarray(at, at + PACKET_BYTES)
        this.send(packet.length, () => target.write(packet))
      }
    })
    source.on('close', () => this.send(0, () => target.end())).on('error', () => source.destroy())
    source.pause()
    setTimeout(() => source.resume(), waitMs)
  }

  private send(bytes: number, arrive: () => void): void {
    this.freeAt = Math.max(this.freeAt, performance.now()) + bytes / BYTES_PER_MS
    const due = this.freeAt + ROUND_TRIP_MS / 2
    if (this.underWay.push({ due, arrive }) === 1) this.deliver()
  }

  private deliver(): void {
    for (let next = this.underWay[0]; next; next = this.underWay[0]) {
      const left = next.due - performance.now()
      if (left > 0) return void setTimeout(() => this.deliver(), left)
      this.underWay.shift()
      next.arrive()
    }
  }
}

export interface Line {
  port: number
  /** Drops every connection, as the time between two visits does. */
  hangUp(): void
  close(): void
}

/**
 * A phone's line to a port on loopback. A new connection costs a round trip, as TCP's does.
 * Chromium's own throttle leaves that out, and delays neither a WebSocket's messages nor a worker.
 */
export async function slowLine(port: number): Promise<Line> {
  const [up, down] = [new Way(), new Way()]
  const ends: Socket[] = []
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true })
    ends.push(near, far)
    up.carry(near, far, ROUND_TRIP_MS)
    down.carry(far, near, 0)
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  return {
    port: (relay.address() as AddressInfo).port,
    hangUp: () => ends.splice(0).forEach((end) => end.destroy()),
    close: () => void relay.close(),
  }
}
