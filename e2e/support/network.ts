import { once } from 'node:events'
import { createServer as createHttpServer, request } from 'node:http'
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net'
import { Transform } from 'node:stream'
import type { Device } from './device.ts'
import { addressOf, expect, test as base } from './test.ts'

/** Waits until the service worker has a whole copy of the game, and is in charge of the page. */
export async function expectCopy({ page }: Device, root: string) {
  const isReady = async (url: string) =>
    !!(await caches.match(url)) && !!navigator.serviceWorker.controller
  await expect.poll(() => page.evaluate(isReady, root), { timeout: 60_000 }).toBe(true)
}

/** One device's way to the server, which a test can break. */
interface Line {
  url: string
  /** Drops what is connected, and lets nothing through until `mend`. */
  cut(): void
  mend(): void
  /** As when a phone sleeps: the server gives up on it, and the phone is not told. */
  doze(): void
  /** What is connected passes nothing more, and neither end is told. New connections work. */
  die(): void
  /** As `die`, and so it is with every connection that is made before `mend`. */
  blackOut(): void
  /** From now on, everything takes this long in each direction. */
  delay(ms: number): void
  /** How many connections have been made. */
  readonly made: number
}

interface Fixtures {
  listen: (server: Server) => Promise<string>
  line: (port: number) => Promise<Line>
  /** A proxy that serves the game under /dice/ and passes no WebSocket. Gives the game's root. */
  plainProxy: (port: number, upgrades?: 'refused' | 'unanswered') => Promise<string>
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  listen: async ({}, use) => {
    const open: (() => void)[] = []
    await use(async (server) => {
      open.push(() => server.close())
      server.on('connection', (socket) => open.push(() => socket.destroy()))
      await once(server.listen(0, '127.0.0.1'), 'listening')
      return addressOf((server.address() as AddressInfo).port)
    })
    for (const close of open) close()
  },

  line: async ({ listen }, use) => {
    await use(async (port) => {
      const links: { near: Socket; far: Socket }[] = []
      let broken = false
      let silent = false
      let delayMs = 0
      let made = 0
      const slowly = () =>
        new Transform({
          transform(chunk, _, done) {
            if (delayMs > 0) setTimeout(() => this.push(chunk), delayMs)
            else this.push(chunk)
            done()
          },
          flush: (done) => void setTimeout(done, delayMs),
        })
      const relay = createServer((near) => {
        if (broken) return void near.destroy()
        if (silent) return void near.on('error', () => near.destroy())
        const far = connect(port, '127.0.0.1')
        for (const end of [near, far]) end.on('error', () => end.destroy())
        near.pipe(slowly()).pipe(far).pipe(slowly()).pipe(near)
        made++
        links.push({ near, far })
      })
      const hangUp = (tell: boolean) => {
        for (const { near, far } of links.splice(0)) {
          far.unpipe().destroy()
          if (tell) near.destroy()
        }
      }
      const die = () => {
        for (const { near, far } of links) for (const end of [near, far]) end.unpipe()
      }
      return {
        url: await listen(relay),
        cut() {
          broken = true
          hangUp(true)
        },
        mend: () => void (broken = silent = false),
        doze: () => hangUp(false),
        die,
        blackOut() {
          silent = true
          die()
        },
        delay: (ms) => void (delayMs = ms),
        get made() {
          return made
        },
      }
    })
  },

  plainProxy: async ({ listen }, use) => {
    await use(async (port, upgrades = 'refused') => {
      const proxy = createHttpServer((asked, answer) => {
        const { url = '', method, headers } = asked
        if (!url.startsWith('/dice/') || headers.upgrade) return void answer.writeHead(400).end()
        const path = url.slice('/dice'.length)
        const onward = request({ host: '127.0.0.1', port, path, method, headers }, (given) =>
          given.pipe(answer.writeHead(given.statusCode ?? 502, given.headers)),
        )
        asked.pipe(onward.on('error', () => answer.destroy()))
      })
      if (upgrades === 'unanswered')
        proxy.on('upgrade', (_, socket) => socket.on('error', () => socket.destroy()))
      return `${await listen(proxy)}dice/`
    })
  },
})
