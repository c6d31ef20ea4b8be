import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'
import { onTestFinished } from 'vitest'

type Way = 'sent' | 'received'

/** Stands between one server and Redis. It notes what passes each way, and can delay or cut it. */
export async function tapRedis(redisUrl: string) {
  const passed = { sent: '', received: '' }
  const held: Partial<Record<Way, (() => void)[]>> = {}
  const sockets = new Set<Socket>()
  let isCut = false

  function pass(way: Way, from: Socket, to: Socket) {
    sockets.add(from)
    from.on('error', () => undefined).on('close', () => (sockets.delete(from), to.destroy()))
    from.on('data', (data) => {
      passed[way] += data.toString()
      if (held[way]) held[way].push(() => to.write(data))
      else to.write(data)
    })
  }

  const server = createServer({ noDelay: true }, (near) => {
    if (isCut) return void near.destroy()
    const far = connect({ port: Number(new URL(redisUrl).port), host: '127.0.0.1', noDelay: true })
    pass('sent', near, far)
    pass('received', far, near)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')

  /** Gives the way to let links be made again. */
  function cut() {
    isCut = true
    for (const socket of sockets) socket.destroy()
    return () => void (isCut = false)
  }
  onTestFinished(() => void (cut(), server.close()))

  return {
    url: `redis://127.0.0.1:${(server.address() as AddressInfo).port}`,
    passed,
    cut,
    /** Holds back all that goes this way, until the returned function is called. */
    hold(way: Way) {
      const waiting = (held[way] = [])
      return () => {
        held[way] = undefined
        for (const write of waiting) write()
      }
    },
  }
}
