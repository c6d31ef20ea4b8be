import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { expectToServeTheGame, ROOT } from '../support/checkout.ts'
import { startNginx } from '../support/nginx.ts'
import { freePort, ServerProcess } from '../support/process.ts'
import { accepts, program, Service } from '../support/services.ts'
import { appFor, begin, folderFor, move, newRoom, visit } from '../support/table.ts'
import { post, wire } from '../support/wire.ts'

const manual = readFileSync(join(ROOT, 'docs/self-hosting.md'), 'utf8')
/** The manual's blocks in a language, in their order. */
const allShown = (language: string) =>
  Array.from(manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')), (it) => it[1])
const shown = (language: string) => allShown(language)[0]

async function run(command: string[], port: number, folder: string) {
  const env = { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder }
  const service = await new Service(command, () => accepts(port), { cwd: folder, env }).start()
  onTestFinished(() => service.stop())
}

async function runNginx(port: number, config: string) {
  const service = await startNginx(port, config, folderFor())
  onTestFinished(() => service.stop())
}

const nginx = (port: number, location: string) =>
  runNginx(port, `server { listen 127.0.0.1:${port}; ${location} }`)

function nginxBalancer(port: number, one: string, two: string) {
  const config = allShown('nginx')[1].replace('listen 80', `listen 127.0.0.1:${port}`)
  return runNginx(port, config.replace('one:3000', one).replace('two:3000', two))
}

async function caddy(port: number, site: string) {
  const folder = folderFor()
  const onLoopback = site.replace(/^[^#\s]\S* \{$/m, `http://127.0.0.1:${port} {\nbind 127.0.0.1`)
  writeFileSync(`${folder}/Caddyfile`, `{\nadmin off\n}\n${onLoopback}`)
  await run([program('caddy'), 'run'], port, folder)
}

function balancer(port: number, ...servers: string[]) {
  const site = readFileSync(join(ROOT, 'deploy/Caddyfile'), 'utf8')
  return caddy(port, site.replace('one:3000 two:3000', servers.join(' ')))
}

const atRoot = (config: string) => config.replace('/dice/', '/')
const withoutWebSockets = (config: string) => config.replace(/^.*Upgrade.*\n.*Connection.*\n/m, '')

test.each([
  ['nginx under a sub-path', nginx, shown('nginx'), 'dice/', 'ok'],
  ['nginx at the root', nginx, atRoot(shown('nginx')), '', 'ok'],
  ['nginx without WebSockets', nginx, withoutWebSockets(shown('nginx')), 'dice/', 'dropped'],
  [
    'nginx that passes the sub-path on',
    nginx,
    shown('nginx').replace(':3000/', ':3000'),
    'dice/',
    'ok',
  ],
  ['Caddy under a sub-path', caddy, shown('caddyfile'), 'dice/', 'ok'],
])("the manual's configuration works for %s", async (_, proxy, config, path, webSocket) => {
  const port = await freePort()
  const url = `http://127.0.0.1:${port}/${path}`
  const app = await appFor({ env: { PUBLIC_URL: url, TRUST_PROXY: '1' } })
  await proxy(port, config.replace('3000', String(app.port)))

  await expectToServeTheGame(url)
  expect((await (await post(url, 'api/rooms', {})).json()).url).toMatch(`${url}r/`)
  expect((await fetch(url.slice(0, -1))).url).toBe(url)
  const direct = wire(
    new URL(url).origin,
    { room: await newRoom(url) },
    { path: `/${path}socket.io` },
  )
  expect(await direct.admitted).toBe(webSocket)

  const [ada] = (await begin(url, ['Ada', 'Bo', 'Cy'])).devices
  await app.restart()
  expect(await move(ada, 'roll')).toBe('ok')
})

const BALANCERS = [
  ["the cluster's load balancer", balancer],
  ["the manual's nginx for several servers", nginxBalancer],
] as const

test.each(BALANCERS)('%s serves through whichever server is up', async (_, balance) => {
  const servers = [await ServerProcess.start(), await ServerProcess.start()]
  onTestFinished(async () => void (await Promise.all(servers.map((server) => server.stop()))))
  const [port, [one, two]] = [await freePort(), servers.map((server) => `127.0.0.1:${server.port}`)]
  await balance(port, one, two)
  for (const server of servers) {
    await server.kill()
    await expect.poll(async () => (await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(200)
    await server.restart()
  }
})

test.each([
  ['behind a proxy gives each visitor their own limits', '1', [201, 429, 201]],
  ['alone believes no forwarding header', '', [201, 429, 429]],
])("the cluster's load balancer %s", async (_, TRUST_PROXY, statuses) => {
  const env = { BEHIND_BALANCER: 'on', TRUST_PROXY }
  const limits = { roomsPerAddress: { burst: 1, refillMs: 3_600_000 } }
  const [app, port] = [await appFor({ env, limits }), await freePort()]
  await balancer(port, `127.0.0.1:${app.port}`)
  const answers = []
  // The proxy adds the visitor's address to whatever the visitor claimed.
  for (const chain of ['192.0.2.1', '192.0.2.9, 192.0.2.1', '2001:db8::1']) {
    const headers = { 'x-forwarded-for': chain }
    answers.push((await post(`http://127.0.0.1:${port}/`, 'api/rooms', {}, headers)).status)
  }
  expect(answers).toEqual(statuses)
})

test("behind a proxy, the cluster's load balancer spreads visitors and keeps each to a server", async () => {
  const names = ['https://one.test/', 'https://two.test/']
  const apps = await Promise.all(names.map((PUBLIC_URL) => appFor({ env: { PUBLIC_URL } })))
  const port = await freePort()
  await balancer(port, ...apps.map((app) => `127.0.0.1:${app.port}`))
  async function serverFor(_: unknown, visitor: number) {
    const headers = { 'x-forwarded-for': `192.0.2.${visitor}` }
    const made = await post(`http://127.0.0.1:${port}/`, 'api/rooms', {}, headers)
    return new URL('/', (await made.json()).url).href
  }
  const round = () => Promise.all(Array.from({ length: 60 }, serverFor))
  const servers = await round()
  expect(new Set(servers)).toEqual(new Set(names))
  expect(await round()).toEqual(servers)
})

test.each(BALANCERS)('%s spreads tables, and keeps each on one server', async (_, balance) => {
  // Both servers have the same rooms, and each greets a socket with its own name.
  const names = ['https://one.test/', 'https://two.test/']
  const [one, DATA_DIR] = [await appFor({ env: { PUBLIC_URL: names[0] } }), folderFor()]
  const codes = await Promise.all(Array.from({ length: 40 }, () => newRoom(one.url)))
  await one.restart(() => cpSync(one.dataDir, DATA_DIR, { recursive: true }))
  const two = await appFor({ env: { PUBLIC_URL: names[1], DATA_DIR } })
  const port = await freePort()
  await balance(port, `127.0.0.1:${one.port}`, `127.0.0.1:${two.port}`)
  const url = `http://127.0.0.1:${port}/`

  let visitors = 0
  async function pollingOn(room: string, query = {}) {
    const extraHeaders = { 'x-forwarded-for': `192.0.2.${++visitors}` }
    const client = wire(url, { room }, { transports: ['polling'], query, extraHeaders })
    expect(await client.admitted).toBe('ok')
    expect(await client.attempt({ type: 'sit', name: '' })).toBe('ok')
    return client.latest('hello').shareUrl
  }
  const used = new Set<string>()
  for (const code of codes) {
    const typed = [code, code.toLowerCase(), `${url}r/${code}#key=secret`]
    const devices = await Promise.all(typed.map((room) => visit(url, room)))
    const server = await pollingOn(code, { room: code })
    expect(devices.map(({ state }) => state.hello.shareUrl)).toEqual(typed.map(() => server))
    used.add(server)
  }
  expect(used).toEqual(new Set(names))
  // The first release's client names no room.
  for (const code of codes.slice(0, 10)) await pollingOn(code)
})
