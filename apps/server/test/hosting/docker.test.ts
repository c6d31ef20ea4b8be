import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { expectToServeTheGame, freshCheckout, PLAIN_ENV, ROOT, shell } from '../support/checkout.ts'
import { ServerProcess } from '../support/process.ts'
import { folderFor } from '../support/table.ts'

/** Follows the Dockerfile without an engine: each stage is a folder that stands for its root. */
async function followDockerfile(context: string) {
  const lines = readFileSync(join(context, 'Dockerfile'), 'utf8')
    .replace(/^#.*\n|\\\n/gm, '')
    .split('\n')
  const stages = new Map<string, string>()
  let [root, workdir] = ['', '']
  const image = { env: {}, USER: '', VOLUME: '', HEALTHCHECK: '', CMD: '' }
  const inside = (path: string) => join(path.startsWith('/') ? root : workdir, path)

  for (const line of lines.filter(Boolean)) {
    const [instruction, ...words] = line.split(/\s+/)
    const rest = line.slice(instruction.length).trim()
    if (instruction === 'FROM') stages.set(words[2], (root = folderFor()))
    else if (instruction === 'WORKDIR') mkdirSync((workdir = inside(rest)), { recursive: true })
    else if (instruction === 'RUN') await shell(rest, workdir)
    else if (instruction === 'ENV') {
      for (const [name, value] of words.map((word) => word.split('='))) {
        image.env[name] = (value.startsWith('/') ? root + value : value).replace(
          '$PATH',
          PLAIN_ENV.PATH,
        )
      }
    } else if (instruction === 'COPY') {
      const from = stages.get(/--from=(\w+)/.exec(rest)?.[1] ?? '') ?? context
      const paths = words.filter((word) => !word.startsWith('--'))
      const target = inside(paths.pop())
      for (const source of paths.map((path) => join(from, path))) {
        const to = statSync(source).isDirectory() ? target : join(target, basename(source))
        const filter = (path: string) => from !== context || basename(path) !== 'test'
        cpSync(source, to, { recursive: true, verbatimSymlinks: true, filter })
      }
    } else image[instruction] = rest
  }
  for (const [name, folder] of stages) if (name) await shell(`rm -rf ${folder}`, root)
  return { ...image, root }
}

test("the Dockerfile's own commands build and serve the game", { timeout: 900_000 }, async () => {
  const { env, root, USER, VOLUME, HEALTHCHECK, CMD } = await followDockerfile(freshCheckout())
  expect([USER, root + VOLUME]).toEqual(['node', env.DATA_DIR])
  const server = await ServerProcess.start({ ...env, PORT: undefined, HOST: '' }, JSON.parse(CMD))
  onTestFinished(() => server.stop())
  await expectToServeTheGame(server.url)
  expect(server.output, "it does not offer the container's address").toContain('Set PUBLIC_URL')

  const [program, ...words] = JSON.parse(HEALTHCHECK.split('CMD')[1])
  const checkHealth = () => execFileSync(program, words, { env: server.env, stdio: 'ignore' })
  expect(checkHealth).not.toThrow()
  await server.kill('SIGTERM')
  expect(checkHealth).toThrow()
})

async function composed(file: string, env = {}) {
  const compose =
    'if docker compose version >/dev/null 2>&1; then c="docker compose"; else c=docker-compose; fi; $c'
  return JSON.parse(await shell(`${compose} -f ${file} config --format json`, ROOT, env))
}

test('the compose file needs no settings, and passes on those that are given', async () => {
  expect((await composed('docker-compose.yml')).services.tenk.ports).toMatchObject([
    { published: '3000' },
  ])
  const { tenk } = (
    await composed('docker-compose.yml', { PORT: '8080', CREATE_PASSWORD: 'open sesame' })
  ).services
  expect(tenk).toMatchObject({
    ports: [{ published: '8080', target: 3000 }],
    environment: { CREATE_PASSWORD: 'open sesame' },
  })
})

test('the HTTPS recipe keeps the same games, and publishes only the proxy', async () => {
  const { services, volumes } = await composed('docker-compose.https.yml', {
    DOMAIN: 'dice.example.com',
  })
  expect(services.tenk.environment).toMatchObject({
    PUBLIC_URL: 'https://dice.example.com',
    TRUST_PROXY: '1',
  })
  expect(services.tenk.ports).toBeUndefined()
  expect(volumes.data).toEqual((await composed('docker-compose.yml')).volumes.data)
  await expect(composed('docker-compose.https.yml')).rejects.toThrow('Set DOMAIN')
})

test('the cluster recipe publishes only its load balancer', async () => {
  const { services } = await composed('docker-compose.cluster.yml')
  expect(Object.keys(services)).toEqual(['balancer', 'one', 'postgres', 'two', 'valkey'])
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['balancer'])
})
