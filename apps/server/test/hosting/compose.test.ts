import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readSettingsFile } from '../../src/cli/settings-file.ts'
import { readConfig, SETTINGS } from '../../src/lib/config.ts'
import { ROOT, shell } from '../support/checkout.ts'
import { folderFor } from '../support/table.ts'

const [PLAIN, HTTPS, CLUSTER] = ['', '.https', '.cluster'].map((it) => `docker-compose${it}.yml`)
const COMPOSE =
  'if docker compose version >/dev/null 2>&1; then c="docker compose"; else c=docker-compose; fi; $c'

/** What Compose makes of `file`, beside a .env with these lines. */
async function composed(file: string, lines: string[] = [], folder = folderFor()) {
  for (const name of [PLAIN, HTTPS, CLUSTER]) cpSync(join(ROOT, name), join(folder, name))
  writeFileSync(join(folder, '.env'), lines.join('\r\n'))
  return JSON.parse(await shell(`${COMPOSE} -f ${file} config --format json`, folder))
}

test('the compose file needs no settings', async () => {
  const { tenk } = (await composed(PLAIN)).services
  expect(tenk).toMatchObject({
    ports: [{ published: '3000', target: 3000 }],
    volumes: [
      { type: 'volume', source: 'data', target: '/data' },
      { type: 'volume', source: 'backups', target: '/backups' },
      { type: 'volume', source: 'off', target: '/about.md' },
    ],
    environment: { BACKUP_DIR: '', ABOUT_FILE: '' },
  })
  expect(tenk.ports[0].host_ip).toBeUndefined()
})

test.each([
  [PLAIN, 'tenk', 'tenk', {}],
  [HTTPS, 'tenk', 'caddy', { TRUST_PROXY: '1', BEHIND_BALANCER: 'off' }],
  [CLUSTER, 'two', 'balancer', { BEHIND_BALANCER: 'on' }],
])('with %s every setting takes effect', async (file, server, front, fixed) => {
  const outside = { HOST: '127.0.0.1', PORT: '8080', DATA_DIR: './games' }
  const inside = Object.fromEntries(
    SETTINGS.filter((name) => !(name in outside)).map((name) => [name, `my ${name}`]),
  )
  const paths = { BACKUP_DIR: './copies', ABOUT_FILE: './us.md' }
  const settings = { ...outside, ...inside, ...paths, DOMAIN: 'dice.example.com' }
  const lines = Object.entries(settings).map((pair) => pair.join('='))
  const folder = folderFor()
  const { services, networks } = await composed(file, lines, folder)

  const { environment, volumes } = services[server]
  expect(environment).toMatchObject({
    ...inside,
    ...fixed,
    BACKUP_DIR: '/backups',
    ABOUT_FILE: '/about.md',
  })
  for (const name of Object.keys(outside)) expect(environment).not.toHaveProperty(name)
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual([front])
  expect(services[front].ports).toMatchObject(
    (file === HTTPS ? ['80', '443'] : ['8080']).map((published) => ({
      host_ip: '127.0.0.1',
      published,
    })),
  )
  const games = { type: 'bind', source: join(folder, 'games'), target: '/data' }
  const backups = { type: 'bind', source: join(folder, 'copies'), target: '/backups' }
  const about = {
    type: 'bind',
    source: join(folder, 'us.md'),
    target: '/about.md',
    read_only: true,
  }
  expect(volumes).toMatchObject(file === CLUSTER ? [backups, about] : [games, backups, about])
  expect(networks.default.enable_ipv6, 'IPv6 visitors keep their own addresses').toBe(true)
})

test.each([PLAIN, HTTPS, CLUSTER])('with %s, BACKUP_DIR=off stops the backups', async (file) => {
  const { services } = await composed(file, ['BACKUP_DIR=off', 'DOMAIN=dice.example.com'])
  expect(readConfig((services.tenk ?? services.one).environment).BACKUP_DIR).toBeUndefined()
})

test('Compose and npm start read a .env alike', async () => {
  const folder = folderFor()
  const lines = [
    '\ufeffCREATE_PASSWORD=dice#night # for the family',
    '   ',
    `export METRICS_TOKEN = "a #b \\"c\\""`,
    `PUBLIC_URL='x #y'`,
    'LOG_LEVEL=#1',
  ]
  const { environment } = (await composed(PLAIN, lines, folder)).services.tenk
  const { values } = await readSettingsFile(join(folder, '.env'))
  expect(values.size).toBe(4)
  expect(environment).toMatchObject(Object.fromEntries(values))
})

test('the HTTPS recipe keeps the same games, and needs only DOMAIN', async () => {
  const { services, volumes, networks } = await composed(HTTPS, ['DOMAIN=dice.example.com'])
  expect(services.tenk.environment.PUBLIC_URL).toBe('https://dice.example.com')
  const plain = await composed(PLAIN)
  expect([volumes.data, networks]).toEqual([plain.volumes.data, plain.networks])
  await expect(composed(HTTPS)).rejects.toThrow('Set DOMAIN')
})

test("the cluster's servers get its database's password as it is", async () => {
  const { services } = await composed(CLUSTER, ['POSTGRES_PASSWORD=a#b/c%41'])
  expect(Object.keys(services)).toEqual(['balancer', 'one', 'postgres', 'two', 'valkey'])
  expect(services.postgres.environment.POSTGRES_PASSWORD).toBe('a#b/c%41')
  expect(services.one.environment).toMatchObject({
    DATABASE_URL: 'postgres://tenk@postgres/tenk',
    PGPASSWORD: 'a#b/c%41',
    REDIS_URL: 'redis://valkey',
  })
})
