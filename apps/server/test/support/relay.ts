import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'
import { onTestFinished } from 'vitest'

/** A TCP proxy on loopback that can lose connections. It uses the first of `ports` that answers. */
export async function relayTo(...ports: number[]) {
  const links = new Set<{ near: Socket; far: Socket }>()

  let stallsHandshake = false

  async function link(near: Socket) {
    near.on('error', () => undefined)
    for (const port of ports) {
      const far = connect({ port, host: '127.0.0.1', noDelay: true }).on('error', () => undefined)
      if (!(await once(far, 'connect').catch(() => null))) continue
      const both = { near, far }
      const end = () => links.delete(both) && [near.destroy(), far.destroy()]
      links.add(both)
      if (stallsHandshake) {
        stallsHandshake = false
        far.once('data', () => near.unpipe(far))
      }
      near.on('close', end).pipe(far).on('close', end).pipe(near)
      return
    }
    near.destroy()
  }

  const server = createServer({ noDelay: true }, (near) => void link(near)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => {
    server.close()
    for (const { near } of links) near.destroy()
  })
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    /** Cuts each chosen link as the server next speaks, so that an answer may be lost. */
    loseAnswers(isChosen: () => boolean) {
      for (const { near, far } of [...links].filter(isChosen)) {
        far
          .unpipe(near)
          .once('data', () => near.destroy())
          .resume()
      }
    },
    /** The next link opens, and then passes nothing more to the server. */
    stallHandshake() {
      stallsHandshake = true
    },
    /** Leaves the links open but dead, as for a phone that has slept. */
    freeze() {
      for (const { near, far } of links) {
        near.unpipe(far)
        far.unpipe(near)
      }
    },
  }
}
