import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, readdirSync, rmSync } from 'node:fs'
import { connect } from 'node:net'
import { delimiter, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import pg from 'pg'
import { tempFolder } from './app.ts'
import { freePort } from './process.ts'

const POLL_MS = 20
const DEBIAN_POSTGRES = '/usr/lib/postgresql'

/** The first of these programs that is installed. A missing one fails the test; it never skips it. */
export function program(...names: string[]): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : []
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    '/usr/sbin',
  ]
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync)
  if (!found) throw new Error(`This suite needs ${names.join(' or ')} on the PATH.`)
  return found
}

export async function accepts(port: number) {
  const socket = connect(port, '127.0.0.1')
  const connected = await once(socket, 'connect').catch(() => null)
  socket.destroy()
  return connected !== null
}

/** A program that a test runs on loopback. */
export class Service {
  private child: ChildProcess | undefined

  constructor(
    private readonly command: string[],
    private readonly isUp: () => Promise<boolean>,
    private readonly options: SpawnOptions = {},
  ) {}

  async start() {
    const [name = '', ...words] = this.command
    const child = spawn(name, words, { stdio: 'ignore', ...this.options })
    this.child = child
    while (!(await this.isUp())) {
      if (child.exitCode !== null) throw new Error(`${name} ended with status ${child.exitCode}.`)
      await delay(POLL_MS)
    }
    return this
  }

  signal(signal: NodeJS.Signals) {
    this.child?.kill(signal)
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    const { child } = this
    this.child = undefined
    if (child?.kill(signal)) await once(child, 'exit')
  }
}

export async function startRedis() {
  const port = await freePort()
  const command = [
    program('valkey-server', 'redis-server'),
    '--port',
    `${port}`,
    '--bind',
    '127.0.0.1',
    '--save',
    '',
  ]
  const service = await new Service(command, () => accepts(port)).start()
  return Object.assign(service, { url: `redis://127.0.0.1:${port}` })
}

export async function query(url: string, sql: string) {
  const client = new pg.Client(url).on('error', () => undefined)
  await client.connect()
  return (await client.query(sql).finally(() => client.end())).rows
}

export async function startPostgres() {
  const [folder, port] = [tempFolder(), await freePort()]
  // PostgreSQL refuses to run as root.
  const nobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody']).toString())
  const user = process.getuid?.() === 0 ? { uid: nobody('-u'), gid: nobody('-g') } : {}
  if (user.uid) chownSync(folder, user.uid, user.gid)
  const options = { ...user, cwd: folder }
  const init = ['-D', 'db', '-U', 'tenk', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']
  execFileSync(program('initdb'), init, options)

  const urlOf = (database: string) => `postgres://tenk@127.0.0.1:${port}/${database}`
  const command = [program('postgres'), '-D', 'db', '-p', `${port}`, '-h', '127.0.0.1', '-k', '']
  const isUp = () =>
    query(urlOf('postgres'), 'select 1').then(
      () => true,
      () => false,
    )
  const service = await new Service(command, isUp, options).start()
  let databases = 0
  return Object.assign(service, {
    async newDatabase() {
      const name = `tenk${++databases}`
      await query(urlOf('postgres'), `create database ${name}`)
      return urlOf(name)
    },
    async remove() {
      await service.stop('SIGQUIT')
      rmSync(folder, { recursive: true, force: true })
    },
  })
}
