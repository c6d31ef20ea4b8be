import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { expectToServeTheGame, ROOT } from '../support/checkout.ts'
import { freePort, ServerProcess } from '../support/process.ts'
import { accepts, program, Service } from '../support/services.ts'
import { appFor, begin, folderFor, move, newRoom } from '../support/table.ts'
import { post, wire } from '../support/wire.ts'

const manual = readFileSync(join(ROOT, 'docs/self-hosting.md'), 'utf8')
const shown = (language: string) =>
  new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(manual)[1]

async function run(command: string[], port: number, folder: string) {
  const env = { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder }
  const service = await new Service(command, () => accepts(port), { cwd: folder, env }).start()
  onTestFinished(() => service.stop())
}

async function nginx(port: number, location: string) {
  const folder = folderFor()
  const temps = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (it) => `${it}_temp_path ${it};`,
  )
  const http = `access_log off; ${temps.join(' ')} server { listen 127.0.0.1:${port}; ${location} }`
  writeFileSync(
    `${folder}/conf`,
    `daemon off; master_process off; pid pid; events {} http { ${http} }`,
  )
  await run([program('nginx'), '-p', folder, '-c', 'conf', '-e', 'errors'], port, folder)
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

test("the cluster's load balancer serves through whichever server is up", async () => {
  const servers = [await ServerProcess.start(), await ServerProcess.start()]
  onTestFinished(async () => void (await Promise.all(servers.map((server) => server.stop()))))
  const [port, [one, two]] = [await freePort(), servers.map((server) => `127.0.0.1:${server.port}`)]
  await balancer(port, one, two)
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
